//! Macros that make a struct or an enum [`super::Recorded`] from a list of its fields or variants.
//! A list that leaves one out does not compile. A column has the name of its field or variant,
//! unless `as "name"` gives the name that files already have.

/// Records a struct as a mask of the fields that have changed, and then those fields. List first
/// the fields that change most, as the first seven share one byte of the mask.
///
/// A file in which a field is not `in` its range is damaged. With `like its neighbour`, each item of a list is written
/// as a difference from the one before.
macro_rules! fields {
    ($type:ty { $($field:ident $(as $name:literal)? $(in $range:expr)?),+ $(,)? } $(like its $neighbour:ident)?) => {
        impl Recorded for $type {
            fn blank() -> Self {
                Self { $($field: Recorded::blank(),)+ }
            }

            fn parts() -> Vec<Layout> {
                let blank = Self::blank();
                vec![$(Layout::like(&blank.$field, [$($name,)? stringify!($field)][0]),)+]
            }

            fn write(&self, known: &mut Self, column: &Column, out: &mut Writer) {
                let mut mask = 0;
                let mut indices = 0..;
                $(if let Some(index) = indices.next() && self.$field != known.$field {
                    mask |= 1 << index;
                    self.$field.write(&mut known.$field, column.own_part(index), out);
                })+
                out.number(column, mask);
            }

            fn read(&mut self, column: &Column, from: &mut Reader) -> Result<(), Damaged> {
                let mask = from.number(column)?;
                let mut parts = (0..).map(|index| column.part_in(mask, index));
                $(
                    if let Some(part) = parts.next().flatten() {
                        self.$field.read(part, from)?;
                    }
                    $(if !($range).contains(&self.$field) {
                        return Err(Damaged);
                    })?
                )+
                Ok(())
            }

            fn reset(&mut self) {
                $(self.$field.reset();)+
            }

            $(fn guess_next(&self) -> Self {
                let $neighbour = *self;
                $neighbour
            })?
        }
    };
}

/// Records an enum as its variant's number, and then each of that variant's fields in full. A
/// variant that this version does not know is read as the blank one.
macro_rules! variants {
    ($type:ty, blank: $blank:expr, {
        $($variant:ident $(($($unnamed:ident),+))? $({ $($named:ident),+ })? $(as $name:literal)?,)+
    }) => {
        impl Recorded for $type {
            fn blank() -> Self {
                $blank
            }

            fn parts() -> Vec<Layout> {
                vec![$({
                    $($(let $unnamed = Recorded::blank();)+)?
                    $($(let $named = Recorded::blank();)+)?
                    // This gives each field its type.
                    let _ = Self::$variant $(($($unnamed),+))? $({ $($named),+ })?;
                    let fields = vec![
                        $($(Layout::like(&$unnamed, stringify!($unnamed)),)+)?
                        $($(Layout::like(&$named, stringify!($named)),)+)?
                    ];
                    Layout([$($name,)? stringify!($variant)][0].to_owned(), fields)
                },)+]
            }

            fn write(&self, known: &mut Self, column: &Column, out: &mut Writer) {
                let is_each = [$(matches!(self, Self::$variant { .. }),)+];
                let variant = column.own_part(is_each.iter().take_while(|is_it| !**is_it).count());
                out.number(column, variant.place);
                match self {$(
                    Self::$variant $(($($unnamed),+))? $({ $($named),+ })? => {
                        $(variants!(@write variant, out, $($unnamed)+);)?
                        $(variants!(@write variant, out, $($named)+);)?
                    }
                )+}
                *known = *self;
            }

            fn read(&mut self, column: &Column, from: &mut Reader) -> Result<(), Damaged> {
                *self = Self::blank();
                let Some((index, _variant)) = column.part_at(from.number(column)?) else { return Ok(()) };
                let mut indices = 0..;
                $(if indices.next() == Some(index) {
                    $(variants!(@read _variant, from, $($unnamed)+);)?
                    $(variants!(@read _variant, from, $($named)+);)?
                    *self = Self::$variant $(($($unnamed),+))? $({ $($named),+ })?;
                })+
                Ok(())
            }
        }
    };
    (@write $variant:ident, $out:ident, $($field:ident)+) => {
        let mut parts = (0..).map(|index| $variant.own_part(index));
        $(if let Some(part) = parts.next() {
            Recorded::write($field, &mut Recorded::blank(), part, $out);
        })+
    };
    (@read $variant:ident, $from:ident, $($field:ident)+) => {
        let mut parts = (0..).map(|index| $variant.part(index));
        $(
            let mut $field = Recorded::blank();
            if let Some(part) = parts.next().flatten() {
                Recorded::read(&mut $field, part, $from)?;
            }
        )+
    };
}

/// Records enums whose variants have names of their own. Each is listed as its blank variant.
macro_rules! by_name {
    ($($type:ident::$blank:ident,)+) => {$(
        impl Recorded for $type {
            fn blank() -> Self {
                Self::$blank
            }

            fn parts() -> Vec<Layout> {
                Self::ALL.iter().map(|variant| Layout::bare(variant.name())).collect()
            }

            fn write(&self, known: &mut Self, column: &Column, out: &mut Writer) {
                out.number(column, *self as u64);
                *known = *self;
            }

            fn read(&mut self, column: &Column, from: &mut Reader) -> Result<(), Damaged> {
                *self = column.part_at(from.number(column)?).map_or(Self::$blank, |(index, _)| Self::ALL[index]);
                Ok(())
            }
        }
    )+};
}

pub(in crate::replay) use {by_name, fields, variants};
