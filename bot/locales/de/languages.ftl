### Machine-made translation from English, which no native speaker has checked yet.
###
### Choosing a language.

ask-language =
    🌐 <b>Welche Sprache soll ich sprechen?</b>
    Alle außer Englisch sind maschinell übersetzt.
