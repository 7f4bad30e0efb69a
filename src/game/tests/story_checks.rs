//! What `pack check` says of talks that cannot be reached, and of quests that cannot be finished.

use super::content_with;

const PEOPLE: &str = "
[ann]
figure = 'merchant'
stands = [[11, 11]]
[bob]
figure = 'merchant'
talks = ['bob_hello']";
const TALKS: &str = "
[bob_hello]
speaker = 'bob'
[ask]
speaker = 'ann'
home = 'story'
answers = [{ next = 'yes' }, { next = 'no' }]
[yes]
speaker = 'ann'
[no]
speaker = 'ann'
";

#[track_caller]
fn assert_says(talks: &str, quests: &str, expected: &str) {
    let talks = format!("{TALKS}{talks}");
    let errors = content_with(&[
        ("people/p.toml", PEOPLE),
        ("talks/t.toml", &talks),
        ("quests/q.toml", quests),
    ]);
    let errors = errors.map(drop).unwrap_err();
    assert!(
        errors.len() == 1 && errors[0].contains(expected),
        "{errors:?}"
    );
}

#[test]
fn a_talk_that_cannot_be_reached_is_reported_once_with_its_cause() {
    for (fields, cause) in [
        ("speaker = 'ann'", "nothing leads to it"),
        ("speaker = 'bob'\nhome = 'small'", "`bob` is not at home"),
        (
            "speaker = 'ann'\nhome = 'small'\nafter = ['bob_hello']",
            "`bob_hello` is never heard at home",
        ),
        (
            "speaker = 'ann'\nhome = 'small'\nafter = ['yes', 'no']",
            "`yes` and `no` follow different replies",
        ),
        (
            "speaker = 'ann'\nhome = 'small'\nafter = ['yes']\nonce = [{ not = { heard = 'yes' } }]",
            "it waits both for",
        ),
        (
            "speaker = 'ann'\nhome = 'small'\nonce = [{ found = 'bob' }]",
            "no chapter has `bob` in its `finds`",
        ),
        (
            "speaker = 'ann'\nhome = 'small'\nonce = [{ pages = 9 }]",
            "the chapters' `finds` hold only 8",
        ),
        (
            "speaker = 'ann'\nhome = 'small'\nafter = ['sequel']",
            "what it waits for can come only after it",
        ),
    ] {
        let sequel = "[sequel]\nspeaker = 'ann'\nhome = 'small'\nafter = ['lost']";
        assert_says(
            &format!("[lost]\n{fields}\n{sequel}"),
            "",
            &format!("`lost` cannot be reached: {cause}"),
        );
    }
}

#[test]
fn a_quest_that_cannot_be_finished_is_reported_with_its_cause() {
    for (task, cause) in [
        (
            "on = 'boss'\nmonster = 'blot'",
            "no chapter has `blot` in its `bosses`",
        ),
        (
            "on = 'bonus'\nobjective = 'skirmish'",
            "`skirmish` has no bonus",
        ),
        ("when = [{ chapter = 6 }]", "there is no chapter 6"),
        ("when = [{ edition = 13 }]", "there is no edition 13"),
        (
            "when = [{ hero = 'scribe' }, { hero = 'notary' }]",
            "two of its conditions",
        ),
        (
            "when = [{ holds = '!' }, { not = { holds = '!' } }]",
            "two of its conditions",
        ),
        (
            "when = [{ mode = 'stage' }]",
            "only the story and the Flood",
        ),
        (
            "once = [{ done = 'errand' }]",
            "what it waits for can come only after it",
        ),
    ] {
        let quest = format!("[errand]\nasked = 'yes'\nthanks = 'thanks'\n{task}");
        assert_says(
            "[thanks]\nspeaker = 'ann'",
            &quest,
            &format!("`errand` cannot be finished: {cause}"),
        );
    }
}

#[test]
fn a_quest_cannot_be_asked_in_a_run_nor_a_run_be_asked_about_at_home() {
    let quest = "[errand]\nasked = 'bob_hello'\nthanks = 'thanks'\non = 'boss'";
    assert_says(
        "[thanks]\nspeaker = 'ann'",
        quest,
        "`bob_hello` is never heard at home",
    );
    let talk = "[rich]\nspeaker = 'ann'\nhome = 'small'\nwhen = [{ gold = 500 }]";
    assert_says(talk, "", "`when` asks about a run");
}

#[test]
fn a_story_needs_a_chapter() {
    let content = super::content();
    let at_home = |&chapter| format!("[{}]\nextend = true\npart = 'home'\n", content.id(chapter));
    let chapters: String = content.story.iter().map(at_home).collect();
    let errors = content_with(&[("chapters/c.toml", &chapters)])
        .map(drop)
        .unwrap_err();
    assert!(
        errors[0].contains("no chapter is left in the story"),
        "{errors:?}"
    );
}

#[test]
fn a_page_that_two_chapters_hide_is_one_page() {
    let base = super::content();
    let page = base.id(base.lost_pages().next().unwrap());
    let chapter = format!("[foundry]\nextend = true\nfinds = ['{page}']");
    let content = content_with(&[("chapters/c.toml", &chapter)]).unwrap();
    assert!(content.lost_pages().count() <= base.lost_pages().count());
}

#[test]
fn either_of_two_branches_will_do_for_any() {
    let talks = format!(
        "{TALKS}[later]\nspeaker = 'ann'\nhome = 'small'\nonce = [{{ any = [{{ heard = 'yes' }}, {{ heard = 'no' }}] }}]"
    );
    content_with(&[("people/p.toml", PEOPLE), ("talks/t.toml", &talks)]).unwrap();
}

#[test]
fn a_pack_may_take_away_what_the_base_games_quests_depend_on() {
    let chapter = "[scriptorium]\nreplace = true\nscaling = { health = 100, damage = 100 }\nroster = [['blot']]\nbosses = ['press']\nrewards = ['mark']\nwaves = 1\nbudget = [9, 1]";
    content_with(&[("chapters/c.toml", chapter)]).unwrap();
}
