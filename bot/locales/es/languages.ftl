### Machine-made translation from English, which no native speaker has checked yet.
###
### Choosing a language.

ask-language =
    🌐 <b>¿En qué idioma hablo?</b>
    Salvo el inglés, todos son traducciones automáticas.
