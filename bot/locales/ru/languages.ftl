### Machine-made translation from English, which no native speaker has checked yet.
###
### Choosing a language.

ask-language =
    🌐 <b>На каком языке мне говорить?</b>
    Все, кроме английского, переведены машиной.
