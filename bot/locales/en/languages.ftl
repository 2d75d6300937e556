### Choosing a language.

ask-language =
    🌐 <b>Which language shall I speak?</b>
    All but English are machine translations.
