### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 Un juego de memoria para ti y tu gente.

    Estudia las galletas y cierra los ojos. Alguien voltea una en secreto. El resto corre a encontrarla y luego vota cuál había antes.

    Añádeme a un grupo y envía /play para una partida rápida, o /longgame para una de varios días. O toca Iniciar para practicar aquí.
about-short = Un juego de memoria para grupos: encuentra la galleta volteada y recuerda cuál había antes. 🍪
