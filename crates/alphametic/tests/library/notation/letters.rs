//! Letters of any script: which are the same, and how they are shown.

use alphametic::Puzzle;

use super::{all_read_as, read};

#[test]
fn letters_of_any_script() {
    let letters = |text| read(text).letters().map(|(_, name)| name).collect::<Vec<_>>().join(" ");
    assert_eq!(letters("É + E\u{301} = e"), "É E");
    assert_eq!(letters("ı + i = ςσ + ßs"), "ı i ς σ ß s");
    assert_eq!(letters("Σ + σ = ς"), "Σ ς");
    assert_eq!(letters("पैं + \u{95c} = ड\u{93c}"), "प ै ं ड \u{93c}");
    assert_eq!(letters("バ + ハ\u{3099} = ﾊﾞハ"), "バ ハ");
    assert_eq!(letters("한 + \u{1112}\u{1161}\u{11ab} = 글"), "한 글");
    assert_eq!(letters("❤\u{fe0f} + ❤ = 👍🏽👍👩‍🔬🇫🇷🇩🇪▲"), "❤ 👍🏽 👍 👩‍🔬 🇫🇷 🇩🇪 ▲");
    assert_eq!(letters("ﬁve + ọ\u{301} = o\u{301}\u{323}"), "f i v e ọ\u{301}");
    assert_eq!(letters("a + α = Bβγ"), "A α B β Γ");
    all_read_as("AХB = C", &["AхB = c"]);
    all_read_as("A > BC // DıE - Fß", &[]);
    assert_eq!(letters("İki + KIRK = kırk"), "I K ı R");
    all_read_as("A + 12 = B", &["A + ١٢ = B", "A + १२ = B", "A + '12' = B"]);
}

#[test]
fn a_ligature_with_an_accent_is_not_one_letter() {
    assert!("\u{fb2c}\u{301} < 8".parse::<Puzzle>().is_err());
    assert!("\u{fb00}\u{301} < 8".parse::<Puzzle>().is_err());
}

#[test]
fn an_english_keyword_leaves_turkish_capitals_alone() {
    let text = "ALTI + BİR = YEDİ; find I";
    assert_eq!(text.parse::<Puzzle>().unwrap().to_string(), text);
}
