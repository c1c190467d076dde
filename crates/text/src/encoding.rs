//! Reads a file in whichever encoding it was saved, and writes in the same one.

/// How a file's characters are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf8WithBom,
    Utf16 { big_endian: bool, bom: bool },
    Windows1252,
}

/// Windows-1252 differs from Unicode's first 256 characters only from 0x80 to 0x9f.
const WINDOWS_1252_HIGH: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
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
        let mut text: String = match encoding {
            Encoding::Utf8 | Encoding::Utf8WithBom => String::from_utf8_lossy(bytes).into_owned(),
            Encoding::Utf16 { big_endian, .. } => {
                let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
                let (pairs, odd_byte) = bytes.as_chunks();
                char::decode_utf16(pairs.iter().map(|&pair| unit(pair)))
                    .map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
                    .chain(odd_byte.iter().map(|_| char::REPLACEMENT_CHARACTER))
                    .collect()
            }
            Encoding::Windows1252 => bytes.iter().map(|&byte| windows_1252(byte)).collect(),
        };
        if text.starts_with(BOM) {
            text.remove(0);
        }
        (text, encoding)
    }

    /// The reverse of [`Encoding::decode`].
    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Encoding::Utf8 => text.into(),
            Encoding::Utf8WithBom => format!("{BOM}{text}").into(),
            Encoding::Utf16 { big_endian, bom } => {
                let bytes = if big_endian { u16::to_be_bytes } else { u16::to_le_bytes };
                bom.then_some(BOM as u16)
                    .into_iter()
                    .chain(text.encode_utf16())
                    .flat_map(bytes)
                    .collect()
            }
            Encoding::Windows1252 => text
                .chars()
                .map(|wanted| (0..=255).find(|&byte| windows_1252(byte) == wanted).unwrap_or(b'?'))
                .collect(),
        }
    }
}

fn windows_1252(byte: u8) -> char {
    let high = usize::from(byte).checked_sub(0x80);
    high.and_then(|index| WINDOWS_1252_HIGH.chars().nth(index)).unwrap_or(char::from(byte))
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
