### Machine-made translation from English, which no native speaker has checked yet.
###
### Choosing a language.

ask-language =
    🌐 <b>Em que idioma eu falo?</b>
    Fora o inglês, todos são traduções automáticas.
