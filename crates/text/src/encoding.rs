//! Reads a file in whichever encoding it was saved, and writes in the same one.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How a file's characters are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf8WithBom,
    Utf16 { big_endian: bool, bom: bool },
    Windows1252,
}

const BOM: char = '\u{feff}';

impl Encoding {
    /// Detects the encoding and gives the text, without any byte-order mark.
    pub fn decode(bytes: &[u8]) -> (String, Encoding) {
        let encoding = match bytes {
            [0xef, 0xbb, 0xbf, ..] => Encoding::Utf8WithBom,
            [0xff, 0xfe, ..] => Encoding::Utf16 { big_endian: false, bom: true },
            [0xfe, 0xff, ..] => Encoding::Utf16 { big_endian: true, bom: true },
            [1..=255, 0, ..] => Encoding::Utf16 { big_endian: false, bom: false },
            [0, 1..=255, ..] => Encoding::Utf16 { big_endian: true, bom: false },
            _ if str::from_utf8(bytes).is_ok() => Encoding::Utf8,
            _ => Encoding::Windows1252,
        };
        let decoder = match encoding {
            Encoding::Utf8 | Encoding::Utf8WithBom => UTF_8,
            Encoding::Utf16 { big_endian: true, .. } => UTF_16BE,
            Encoding::Utf16 { big_endian: false, .. } => UTF_16LE,
            Encoding::Windows1252 => WINDOWS_1252,
        };
        (decoder.decode_with_bom_removal(bytes).0.into_owned(), encoding)
    }

    /// The reverse of [`Encoding::decode`].
    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Encoding::Utf8 => text.into(),
            Encoding::Utf8WithBom => format!("{BOM}{text}").into(),
            // `encoding_rs` writes no UTF-16.
            Encoding::Utf16 { big_endian, bom } => {
                let bytes = if big_endian { u16::to_be_bytes } else { u16::to_le_bytes };
                let text = if bom { format!("{BOM}{text}") } else { text.to_owned() };
                text.encode_utf16().flat_map(bytes).collect()
            }
            Encoding::Windows1252 => WINDOWS_1252.encode(text).0.into_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[rstest::rstest]
    #[case(Encoding::Utf8, b"a\xe2\x80\x93")]
    #[case(Encoding::Utf8WithBom, b"\xef\xbb\xbfa\xe2\x80\x93")]
    #[case(Encoding::Utf16 { big_endian: false, bom: true }, b"\xff\xfea\0\x13\x20")]
    #[case(Encoding::Utf16 { big_endian: true, bom: false }, b"\0a\x20\x13")]
    #[case(Encoding::Windows1252, b"a\x96")]
    fn is_detected_and_written_back(#[case] encoding: Encoding, #[case] bytes: &[u8]) {
        assert_eq!(Encoding::decode(bytes), ("a–".to_owned(), encoding));
        assert_eq!(encoding.encode("a–"), bytes);
    }
}
