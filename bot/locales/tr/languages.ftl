### Machine-made translation from English, which no native speaker has checked yet.
###
### Choosing a language.

ask-language =
    🌐 <b>Hangi dilde konuşayım?</b>
    İngilizce dışındakiler makine çevirisidir.
