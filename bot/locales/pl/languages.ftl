### Machine-made translation from English, which no native speaker has checked yet.
### Choosing a language.

ask-language =
    🌐 <b>W jakim języku mam mówić?</b>
    Wszystkie poza angielskim to tłumaczenia maszynowe.
