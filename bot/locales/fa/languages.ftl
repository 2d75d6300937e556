### Machine-made translation from English, which no native speaker has checked yet.
###
### Choosing a language.

ask-language =
    🌐 <b>به چه زبانی حرف بزنم؟</b>
    به‌جز انگلیسی، همه ترجمه‌ی ماشینی‌اند.
