//! The languages of Minecraft, and what other programs call them.

use super::locale_code;
use crate::suggest::is_typo;

/// Those of Java Edition from 1.20 on. A language's most used one stands before its others. A resource pack or a later
/// version can add more, so another name is never an error.
const LOCALES: &str = "af_za ar_sa ast_es az_az ba_ru bar be_by be_latn bg_bg br_fr brb bs_ba ca_es cs_cz cv_cu cy_gb \
    da_dk de_de de_at de_ch el_gr en_us en_au en_ca en_gb en_nz en_pt en_ud enp enws eo_uy es_es es_ar es_cl es_ec es_mx \
    es_uy es_ve esan et_ee eu_es fa_ir fi_fi fil_ph fo_fo fr_fr fr_ca fr_ch fra_de fur_it fy_nl ga_ie gd_gb gl_es go_fr \
    got_de hal_ua haw_us he_il hi_in hn_no hr_hr hu_hu hy_am id_id ig_ng io_en is_is isv it_it ja_jp jbo_en ka_ge kk_kz \
    kn_in ko_kr ksh kw_gb ky_kg la_la lb_lu li_li lmo lo_la lol_us lt_lt lv_lv lzh mk_mk mn_mn ms_my mt_mt nah nds_de \
    nl_nl nl_be nn_no no_no oc_fr ovd pl_pl pls pt_br pt_pt qcb_es qid qya_aa ro_ro rpr ru_ru ry_ua sah_sah se_no sk_sk \
    sl_si so_so sq_al sr_sp sr_cs sv_se sxu szl ta_in th_th tl_ph tlh_aa tok tr_tr tt_ru tzo_mx uk_ua uz_uz val_es \
    vec_it vi_vn vp_vl vro yi_de yo_ng zh_cn zh_hk zh_tw zlm_arab";

/// How the names begin that Crowdin, Weblate and Java have for some of them.
const OTHER_SPELLINGS: [(&str, &str); 14] = [
    ("zh_hans", "zh_cn"),
    ("zh_hant_hk", "zh_hk"),
    ("zh_hant", "zh_tw"),
    ("nb", "no_no"),
    ("sr_latn", "sr_cs"),
    ("sr_cyrl", "sr_sp"),
    ("sr_rs", "sr_sp"),
    ("es_419", "es_mx"),
    ("en_uk", "en_gb"),
    ("iw", "he_il"),
    ("ua", "uk_ua"),
    ("in_id", "id_id"),
    ("ca_valencia", "val_es"),
    ("ms_arab", "zlm_arab"),
];

fn locales() -> impl Iterator<Item = &'static str> {
    LOCALES.split(' ')
}

/// The language of a locale: `pt` of `pt_br`.
pub fn language_of(locale: &str) -> &str {
    locale.split_once('_').map_or(locale, |(language, _)| language)
}

pub fn is_minecraft_locale(code: &str) -> bool {
    locales().any(|it| it == code)
}

/// The locale that another program means by a name such as `de`, `pt-BR` or `zh_Hans`.
pub fn locale_spelt(name: &str) -> Option<&'static str> {
    let code = locale_code(name).replace('@', "_");
    let starts_with = |start| code.strip_prefix(start).is_some_and(|rest| rest.is_empty() || rest.starts_with('_'));
    (locales().find(|&it| it == code))
        .or_else(|| OTHER_SPELLINGS.into_iter().find(|(start, _)| starts_with(*start)).map(|(_, locale)| locale))
        // Translation sites write the Portuguese of Brazil with its country.
        .or_else(|| (code == "pt").then_some("pt_pt"))
        .or_else(|| locales().find(|it| language_of(it) == code))
}

/// The locale that someone most likely meant by a name that is none.
pub fn locale_meant(name: &str) -> Option<&'static str> {
    let code = locale_code(name);
    let (language, country) = code.split_once('_').unwrap_or((&code, &code));
    let is_of_country = |it: &&str| it.split_once('_').is_some_and(|(its, region)| its.len() == 2 && region == country);
    let is_jumbled = |it: &&str| it.replace('_', "") == code || it.split_once('_') == Some((country, language));
    (locale_spelt(name))
        .or_else(|| locales().find(is_jumbled))
        // These are far more often the country than Breton or Northern Sami.
        .or_else(|| locales().find(is_of_country).filter(|_| ["br_br", "se_se"].contains(&code.as_str())))
        .or_else(|| locales().find(|it| language_of(it) == language))
        // A country may stand for its language, as in `jp_jp`.
        .or_else(|| locales().filter(is_of_country).find(|it| language == country || is_typo(&code, it)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_right_locale_is_offered() {
        let pairs = "jp_jp:ja_jp jp:ja_jp zh_ch:zh_cn cn_cn:zh_cn ua_ua:uk_ua kr_kr:ko_kr cz_cz:cs_cz se_se:sv_se de:de_de \
            br_pt:pt_br ptbr:pt_br nb_NO:no_no zh-Hant:zh_tw en_uk:en_gb ar_ar:ar_sa sr@latn:sr_cs";
        for (typed, meant) in pairs.split(' ').filter_map(|pair| pair.split_once(':')) {
            assert_eq!(locale_meant(typed), Some(meant), "{typed}");
        }
        assert_eq!(locale_meant("xx_yy"), None);
    }
}
