//! Reads a file in whichever encoding it was saved, and writes in the same one.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

/// How a file's characters are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding {
    characters: &'static encoding_rs::Encoding,
    has_byte_order_mark: bool,
}

impl Encoding {
    pub const UTF_8: Encoding = Encoding { characters: UTF_8, has_byte_order_mark: false };

    /// The text, without any byte-order mark, and the encoding that it seems to be in.
    pub fn decode(bytes: &[u8]) -> (String, Encoding) {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        // The detector is slow, and a sample past the first accent is enough.
        let sample = bytes.len().min(encoding_rs::Encoding::ascii_valid_up_to(bytes) + 4_096);
        detector.feed(&bytes[..sample], sample == bytes.len());
        // Named as from France, a file that fits several old encodings is read as Windows-1252.
        let (text, characters, _) = detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(bytes);
        let has_byte_order_mark = encoding_rs::Encoding::for_bom(bytes).is_some();
        (text.into_owned(), Encoding { characters, has_byte_order_mark })
    }

    /// The reverse of [`Encoding::decode`].
    pub fn encode(self, text: &str) -> Vec<u8> {
        let text =
            if self.has_byte_order_mark { format!("\u{feff}{text}") } else { text.to_owned() };
        // `encoding_rs` writes no UTF-16.
        if self.characters == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.characters == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.characters.encode(&text).0.into_owned()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[rstest::rstest]
    #[case::utf_8("a–", b"a\xe2\x80\x93")]
    #[case::utf_8_with_a_mark("a–", b"\xef\xbb\xbfa\xe2\x80\x93")]
    #[case::utf_16("a–", b"\xff\xfea\0\x13\x20")]
    #[case::utf_16_big_endian("a–", b"\xfe\xff\0a\x20\x13")]
    #[case::windows_1252("a–", b"a\x96")]
    #[case::names("Muñoz, José;Müller", b"Mu\xf1oz, Jos\xe9;M\xfcller")]
    #[case::one_rare_letter("Loïc", b"Lo\xefc")]
    fn is_detected_and_written_back(#[case] text: &str, #[case] bytes: &[u8]) {
        let (decoded, encoding) = Encoding::decode(bytes);
        assert_eq!((decoded.as_str(), &encoding.encode(text)[..]), (text, bytes));
    }
}
