//! Compares JSON with what a release wrote. The store's own tests include this file too.

use serde_json::Value;

/// Fields may have been added since.
#[track_caller]
pub fn assert_holds(now: &Value, then: &Value, path: &str) {
    match (then, now) {
        (Value::Object(fields), _) => fields
            .iter()
            .for_each(|(name, then)| assert_holds(&now[name], then, &format!("{path}/{name}"))),
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            now.iter()
                .zip(then)
                .for_each(|(now, then)| assert_holds(now, then, path));
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}
