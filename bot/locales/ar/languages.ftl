### Machine-made translation from English, which no native speaker has checked yet.
###
### Choosing a language.

ask-language =
    🌐 <b>بأي لغة أتحدث؟</b>
    كل اللغات عدا الإنجليزية مترجمة آليًا.
