"""What counts as the same word."""

import re
import unicodedata
from functools import lru_cache

import Stemmer

from .roots import roots

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")
_PART = re.compile(r"\d{1,40}|[^\W\d_]{1,40}")  # "draw3" is two words

# Each line is a word, then other spellings of it. Editors add the game's terms as other words.
_SPELLINGS = {
    "id": """
        tidak tak tdk gak ga gk nggak ngga enggak engga kagak
        bagaimana gimana gmn bgmn
        mengapa kenapa knp kok
        mana dimana kemana darimana
        sudah udah sdh telah
        belum blm
        bisa bs dapat
        pakai pake
        main maen
        saja aja
        yang yg
        dengan dgn
        untuk utk
        kalau kalo klo kl jika
        saya aku gue gw gua sy
        berapa brp
        tetapi tapi tp
        karena karna krn
        sama sm
        dari dr
        lagi lg
        banget bgt
        terus trus mulu melulu
        ingin pengen pingin pengin kepingin
        lihat liat ngeliat ngelihat
        habis abis
        hilang ilang
        hitung itung ngitung
        dihitung diitung
        taruh taro
        ditaruh ditaro
        ambil ngambil
        ulang ngulang
        kocok ngocok
        tutup nutup
        kirim ngirim
        menyerah nyerah
        cepat cepet
        malas males
        benar bener
        download donlot donlod
        1 satu
        2 dua
        3 tiga
        4 empat
    """,
    "en": """
        not no cant cannot dont doesnt didnt wont isnt arent
        win won
        lose lost loss
        1 one
        2 two
        3 three
        4 four
    """,
}
# Each line is everyday words of like meaning. They count as forms of one word, affixes and all.
_ALIKE = {
    "id": """
        ubah ganti tukar
        taruh letak tempat naruh
        susun tata nyusun
        simpan nyimpan simpen
        pindah geser gerak mindah
        kembali balikin
        hapus bersihkan reset
        hilang lenyap raib
        henti stop setop
        selesai tamat kelar
        tampil muncul kelihatan terlihat
        hanya cuma
        sulit susah sukar
        mudah gampang
        keliru salah
        tekan pencet klik ketuk sentuh
        permainan game gim
        skor poin nilai
        ponsel hp hape handphone smartphone
        komputer laptop pc
        teman temen kawan
        tautan link
        suara bunyi audio
        raja king
        ratu queen
        fondasi pondasi
        lambat lemot lelet
        tantangan misi
        lanjut terusin teruskan
        petunjuk hint
        sembunyi umpet
    """,
    "en": """
        change switch
        put place
        delete erase clear remove wipe
        restart retry replay
        hard difficult
        press click tap touch
        score point
        phone mobile smartphone
        computer laptop pc desktop
        sound audio noise
        colour color
        big bigger large larger enlarge
        small smaller tiny
        fast faster fastest quick quicker quickest
        slow lag laggy
        friend mate buddy
        automatic automatically auto
    """,
}
# Words that say little about what is sought. On this site, "solitaire" is one of them.
_FILLERS = {
    "id": """
        ada adalah agar akan anda apa apakah apanya atau bagaimana banget berapa biar bisa boleh
        buat cara caranya dalam dan dari deh dengan di dong harus ingin ini itu jadi juga kah
        kalau kami kan kapan ke lagi mana masih mau mengapa nih nya oleh pada pakai para
        pun saat saja saya sebuah sih sini soal sudah supaya tentang tetapi tidak tolong untuk
        ya yang klondike solitaire soliter
        biasanya emang memang minta jelaskan ngapain sebenarnya setelah terlalu
        artinya kak loh lho maksud maksudnya min pas tuh yah amat bikin sedikit
        halo hai permisi maaf selamat pagi siang sore numpang tanya nanya mohon makasih gan bang
    """,
    "en": """
        a about am an and any anything are as at be by can could did do does for from get got has
        have how i if im in is it its many me much my need not of on or please s should so some that
        the there this to use want was way what whats when where which who why will with would you
        your klondike solitaire actually even ever explain just mean really work
        hello hey hi sorry thanks wondering
    """,
}
_USUAL, _LIKE = (
    {
        language: {other: line.split()[0] for line in lines.splitlines() for other in line.split()}
        for language, lines in table.items()
    }
    for table in (_SPELLINGS, _ALIKE)
)
FILLERS = {language: set(words.split()) for language, words in _FILLERS.items()}


def plain_words(text: str, language: str) -> list[str]:
    """The words in lower case, without accents, and each in its usual spelling."""
    bare = re.sub(r"[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", text).casefold())
    usual = _USUAL.get(language, {})
    return [usual.get(word, word) for word in _PART.findall(bare)]


@lru_cache(maxsize=20_000)
def stems(word: str, language: str) -> frozenset[str]:
    """Two words that share one of these are forms of the same word."""
    own, alike = _own_stems(word, language), _LIKE.get(language, {})
    return frozenset(own | {alike[stem] for stem in own & alike.keys()})


def _own_stems(word: str, language: str) -> set[str]:
    if language == "id":  # Snowball's would miss "kocok" in "mengocok"
        return {word, *roots(word, language)}
    try:
        return {word, Stemmer.Stemmer(language.partition("-")[0]).stemWord(word)}
    except KeyError:  # Snowball doesn't know the language
        return {word}


def slips(word: str) -> set[str]:
    """The word with one letter dropped, added, changed, or swapped with the next."""
    letters = ["", *"abcdefghijklmnopqrstuvwxyz"]
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    return {
        *(left + new + right[skip:] for left, right in cuts for new in letters for skip in (0, 1)),
        *(left + right[1::-1] + right[2:] for left, right in cuts),
    }
