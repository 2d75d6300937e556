### Machine-made translation from English, which no native speaker has checked yet.
###
### Choosing a language.

ask-language =
    🌐 <b>In che lingua parlo?</b>
    Tranne l'inglese, sono tutte traduzioni automatiche.
