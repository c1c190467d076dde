//! Plain Rust values, as the lists of numbers that inputs and answers travel as.

pub trait Flat: Sized {
    fn write(&self, out: &mut Vec<i64>);

    /// Nothing if the numbers end too soon.
    fn read(numbers: &mut dyn Iterator<Item = i64>) -> Option<Self>;
}

macro_rules! whole_numbers {
    ($($kind:ty)*) => {$(
        impl Flat for $kind {
            fn write(&self, out: &mut Vec<i64>) {
                out.push(*self as i64);
            }

            fn read(numbers: &mut dyn Iterator<Item = i64>) -> Option<Self> {
                Some(numbers.next()? as Self)
            }
        }
    )*};
}
whole_numbers!(u8 i32 u32 i64 u64 usize);

impl Flat for bool {
    fn write(&self, out: &mut Vec<i64>) {
        out.push(i64::from(*self));
    }

    fn read(numbers: &mut dyn Iterator<Item = i64>) -> Option<Self> {
        Some(numbers.next()? != 0)
    }
}

impl Flat for String {
    fn write(&self, out: &mut Vec<i64>) {
        self.as_bytes().to_vec().write(out);
    }

    fn read(numbers: &mut dyn Iterator<Item = i64>) -> Option<Self> {
        String::from_utf8(Flat::read(numbers)?).ok()
    }
}

impl<T: Flat> Flat for Vec<T> {
    fn write(&self, out: &mut Vec<i64>) {
        self.len().write(out);
        for item in self {
            item.write(out);
        }
    }

    fn read(numbers: &mut dyn Iterator<Item = i64>) -> Option<Self> {
        let mut items = Vec::new();
        for _ in 0..numbers.next()? {
            items.push(T::read(numbers)?);
        }
        Some(items)
    }
}

impl<T: Flat> Flat for Option<T> {
    fn write(&self, out: &mut Vec<i64>) {
        self.is_some().write(out);
        if let Some(value) = self {
            value.write(out);
        }
    }

    fn read(numbers: &mut dyn Iterator<Item = i64>) -> Option<Self> {
        Some(if bool::read(numbers)? { Some(T::read(numbers)?) } else { None })
    }
}

macro_rules! tuple {
    ($($kind:ident $index:tt),*) => {
        impl<$($kind: Flat),*> Flat for ($($kind),*) {
            fn write(&self, out: &mut Vec<i64>) {
                $(self.$index.write(out);)*
            }

            fn read(numbers: &mut dyn Iterator<Item = i64>) -> Option<Self> {
                Some(($($kind::read(numbers)?),*))
            }
        }
    };
}
tuple!(A 0, B 1);
tuple!(A 0, B 1, C 2);
