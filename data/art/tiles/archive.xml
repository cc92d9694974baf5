<?xml version="1.0" encoding="UTF-8"?>
<!-- Tiles: shelves and wet blue stone. -->
<Content>
  <Palette id="archive">
    <!-- ground -->
    <Ink key="a" color="#141d2c"/><Ink key="d" color="#1f2e42"/><Ink key="e" color="#23344a"/><Ink key="E" color="#273a52"/><Ink key="h" color="#34506a"/>
    <!-- wall tops -->
    <Ink key="j" color="#0d1220"/><Ink key="J" color="#131b2c"/>
    <!-- edging -->
    <Ink key="q" color="#2f4763"/><Ink key="v" color="#486a8a"/><Ink key="V" color="#5a80a0"/>
    <!-- wall faces -->
    <Ink key="z" color="#151e30"/><Ink key="Z" color="#2a3f5c"/><Ink key="A" color="#365273"/><Ink key="D" color="#476a8c"/>
  </Palette>
  <Sprite id="archive-ground-1" palette="base archive">
    EEEEEEdaEEEEddEa
    dddddddaEEEEEEEa
    dddddddaEEEEEEEa
    dddddddaEEEEEEEa
    dddddddaEEEEEEEa
    dddddddaEEEEEEEa
    dddddddaEEEEEEEa
    aaaaaaaaaaaaaaaa
    EEEEEEEaEEEEEEEa
    EEEEEEEaEEEEEEEa
    EEEEEEEadEEEEEEa
    EEddEEEaEEEEEEEa
    EEEEEEEaEEEEEEEa
    EddEEEEaEEEEEEEa
    EEEEEEEaEEEEEEEa
    aaaaaaaaaaaaaaaa
  </Sprite>
  <Sprite id="archive-ground-2" palette="base archive">
    EEEEEEEEEEEEEEea
    deeeeeeeEeeeeeea
    eeeeeeeeeeeeeeea
    eeeeeeeeeeeeeeea
    eEEeeeeeeeeeeeea
    eeeeeeeeeeeeeeda
    eddeeeeeeeeeeeea
    aaaaaaaaaaaaaaaa
    EEEEEEeaEEEEEEEE
    eeeeeeeadeeeeeee
    eEEeeeeaeeeeeeee
    eeeeeeeaeeeeeeee
    eeeeeeeaeeeeeeee
    ddeeeeeaeeeeeeee
    eeeeeeEaeeeeeeee
    aaaaaaaaaaaaaaaa
  </Sprite>
  <Sprite id="archive-ground-3" palette="base archive">
    EEEEEEeaEEEEEEea
    eeeeeeeaeeeeedea
    eeeeeeeaeEEeeeea
    eeeeeedaeeeeeeea
    eeeeeeeaeeeeeeEa
    eeeeeeeaeeeeeeea
    eeeeeeeaeeeeeeea
    aaaaaaaaaaaaaaaa
    dEEEdEeaEEEEEEea
    eeeeeeeaeeEEeeea
    eeeeeeeaeeeeeeea
    eeeeeeeaeeeeeeea
    eeeeeeeaeeeeeeea
    eeeeeeEaeeeeeeea
    eeeEeeeaeeeeeeea
    aaaaaaaaaaaaaaaa
  </Sprite>
  <Sprite id="archive-ground-4" palette="base archive">
    EEEEEEeaEEEEEEea
    eeeeeeeaeeeeeeea
    eeeeeeeaeeeeeeea
    eeeeeeeaeeeeeeea
    eeeeeeeaEEeeeeea
    eeeeehhhhheeeeea
    eeehhhhhhhhheeea
    aahhh++hhhhhhaaa
    EEEhhhhhhh+hhEEa
    dddddhhhhhhEEEEa
    dddddddaEEEEEEEa
    dddddddaEEEEEEEa
    dddddddaEEEEEEEa
    ddEEdddaEEEEEEEa
    dddddddaEEEEEEEa
    aaaaaaaaaaaaaaaa
  </Sprite>
  <Sprite id="archive-ground-5" palette="base archive">
    EEEEEEeaEEEddEda
    eeeeeeeaddddddda
    eeeeeeeaddddddda
    eeeeeeeaddddddda
    eeeeeeeaddddddda
    eeeeeeeaEEddddda
    eeeeeeeaddddddda
    aaaaaaaaaaaaaaaa
    EEEEEEeaEEEEEEda
    eeeeeeeaddhhhhda
    eeeeeeeadhh~hhha
    eeeeeeeaddhhhdda
    deeeeeeaddddddda
    eeeeeeeaddddddda
    eeeeeeeaddddddda
    aaaaaaaaaaaaaaaa
  </Sprite>
  <Sprite id="archive-top-1" palette="base archive">
    jjjjjjjjjjjjjjjj
    JJjjjjjjjjjjjjjJ
    jjjjjjjjjjjjjjjj
    jjjjJJjjjjjjjjjj
    jjjjjjJjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjJJjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjJJjjjjjjj
    jjjjjjjjjjjjJjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjJJjjjjjjjjjjjj
    JjjjjjjjjJJJjjjJ
    JJjjjjjjjjjjjjjJ
    jjjjjJJjjjjJJJjj
  </Sprite>
  <Sprite id="archive-top-2" palette="base archive">
    jjjjjjjjjjjjJjjj
    jjjjJJJjjjJJjjjj
    jjjjjJjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjJJJjJJjjjj
    jjjjJJJjjjjJjjjj
    jjjjjjjjjjjjjjjj
    jjjjJJJjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjJJjjjjjjjj
    JjjjjjjjjjjjjjJJ
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjJJj
    jjjjjJJjjjjjjjjj
  </Sprite>
  <Sprite id="archive-face-1" palette="base archive">
    bkkkkkkkkkkkkkk5
    bkkkkkkkkkkkkkk5
    bkkkkkkkkkkkkkk5
    bkkkkkkkkkkkkkk5
    5555555555555555
    b77kk446rrkk3335
    b77rr446rr443335
    b33rr336rr333335
    b77rr446rr443335
    bbbbbbbbbbbbbbbb
    5555555555555555
    bbb~kkrrrr77kkr5
    bbb~kkrrrr7788r5
    bbb~kkrrrr3333r5
    bbb~kkrrrr7788r5
    5555555555555555
  </Sprite>
  <Sprite id="archive-face-2" palette="base archive">
    bkkkkkkkkkkkkkk5
    bkkkkkkkkkkkkkk5
    bkkkkkkkkkkkkkk5
    bkkkkkkkkkkkkkk5
    5555555555555555
    b8877rrt~k99k~~5
    b8877rrt~~99k~~5
    b3333rrt~~99k335
    b8877rrt~~99k~~5
    bbbbbbbbbbbbbbbb
    5555555555555555
    b6655tttkk77kk85
    b6655tttkk77kk85
    b3355tttkk33kk35
    b6655tttkk77kk85
    5555555555555555
  </Sprite>
  <Sprite id="archive-face-3" palette="base archive">
    bkkkkkkkkkkkkkk5
    bkkkkkkkkkkkkkk5
    bkkkkkkkkkkkkkk5
    bkkkkkkkkkkkkkk5
    5555555555555555
    b7bkk99ttkk~kk85
    b7btt99tt~~~4485
    b7btt99tt33~3335
    b7btt99tt~~~4485
    bbbbbbbbbbbbbbbb
    5555555555555555
    bkkkkk3bbkk9bbk5
    bbb4553bbkk9bb95
    bbb4553bbkk9bb95
    bbb4553bbkk9bb95
    5555555555555555
  </Sprite>
  <Sprite id="archive-face-4" palette="base archive">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    DDDDDDZzDDDDDDZz
    AAA+AAZzAAAAAAZz
    AAA+AAZzAAAAAAZz
    AAA+AAZzAAAAAAZz
    ZZZZZZZzZZZZZZZz
    zzzczzzzzzzzzzzz
    DDZzDDDDDDZzDDDD
    AAZzAAAAAAZzAAAZ
    AAZzAAAAAAZzAAAA
    AAZzAAAAAAZzAAZA
    ZZZ~ZZZ~~ZZzZZZZ
    zzz~~z~~~~zzzzzz
  </Sprite>
  <Sprite id="archive-face-5" palette="base archive">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    DDDDDDZzDDDDDDZz
    ZZZZZZZzAAAAAAZz
    ZZZZZZZ1AAAAAAZz
    ZZZZZZ111AAAAAZz
    ZZZZZ1CcC1ZZZZZz
    zzzzz1cxc1zzzzzz
    DDZzD1ccc1ZzDDDD
    AAZzZZ111ZZzAAAA
    AAZzZZZZZZZzAAAA
    AAZzZZZZZZZzAAAA
    ZZZzZZZZZZZzZZZZ
    zzzzzzzzzzzzzzzz
  </Sprite>
  <Sprite id="archive-edging" palette="base archive">
    vvvvvvvqvvvvvvvq
    VVVvvvvqVvVVvvVq
    vvvvvVVqvvvvvvvq
    vvvvvvvqvvvvVVvq
    vvvvvvvqVvvvvvvq
    vvvvvvvqvvvvvvvq
    vvvvvvvqvvvvvvvq
    vvvvvvvqvvVVVvvq
    vvvvvvvqvvvvvvvq
    vvvVVVvqvvvvvvvq
    VvvVvvvqvvvvvvVq
    vvvvVvvqvVVVVvvq
    vvvVVVvqvVvvvvvq
    VvVVvvvqvVVvVVvq
    Vvvvvvvqvvvvvvvq
    vvvvvvVqvvvvvvvq
  </Sprite>
  <Sprite id="archive-stairs" extends="plain-stairs" palette="base archive"/>
  <Sprite id="archive-stairs-shut" extends="plain-stairs-shut" palette="base archive"/>
</Content>
