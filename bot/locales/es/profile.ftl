### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 Un juego de memoria para ti y tu gente.

    Estudia las galletas y cierra los ojos. Una se voltea en secreto. Corre a encontrarla y luego vota cuál había antes.

    Toca Iniciar para jugar el reto de hoy, desafiar a alguien a un duelo o subir la escalera. O añádeme a un grupo para jugar en compañía.
about-short = Un juego de memoria para grupos: encuentra la galleta volteada y recuerda cuál había antes. 🍪
