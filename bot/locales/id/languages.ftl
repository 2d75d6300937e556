### Machine-made translation from English, which no native speaker has checked yet.
###
### Choosing a language.

ask-language =
    🌐 <b>Aku pakai bahasa apa?</b>
    Selain bahasa Inggris, semuanya terjemahan mesin.
