### Machine-made translation from English, which no native speaker has checked yet.
###
### Choosing a language.

ask-language =
    🌐 <b>Quelle langue dois-je parler ?</b>
    À part l’anglais, ce sont des traductions automatiques.
