### Machine-made translation from English, which no native speaker has checked yet.
###
### Choosing a language.

ask-language =
    🌐 <b>मैं किस भाषा में बात करूँ?</b>
    अंग्रेज़ी के अलावा सब मशीनी अनुवाद हैं।
