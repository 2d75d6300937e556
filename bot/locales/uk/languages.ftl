### Machine-made translation from English, which no native speaker has checked yet.
###
### Choosing a language.

ask-language =
    🌐 <b>Якою мовою мені говорити?</b>
    Усі, крім англійської, перекладено машиною.
