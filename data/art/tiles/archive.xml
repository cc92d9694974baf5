<?xml version="1.0" encoding="UTF-8"?>
<!-- Tiles: shelves and wet blue stone. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../overladen.xsd">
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
    b77kk44644kk~~~5
    b77444464444~~~5
    b333333633333335
    b77444464444~~~5
    bbbbbbbbbbbbbbbb
    5555555555555555
    b77~kk444477kk45
    b77~kk4444778845
    b33~kk3333333335
    b77~kk4444778845
    5555555555555555
  </Sprite>
  <Sprite id="archive-face-2" palette="base archive">
    bkkkkkkkkkkkkkk5
    bkkkkkkkkkkkkkk5
    bkkkkkkkkkkkkkk5
    bkkkkkkkkkkkkkk5
    5555555555555555
    b887744A~k99k~~5
    b887744A~~99k~~5
    b333333A~~99k335
    b887744A~~99k~~5
    bbbbbbbbbbbbbbbb
    5555555555555555
    b6655AAAkk77kk85
    b6655AAAkk77kk85
    b3355AAAkk33kk35
    b6655AAAkk77kk85
    5555555555555555
  </Sprite>
  <Sprite id="archive-face-3" palette="base archive">
    bkkkkkkkkkkkkkk5
    bkkkkkkkkkkkkkk5
    bkkkkkkkkkkkkkk5
    bkkkkkkkkkkkkkk5
    5555555555555555
    b77kk99AAkk~kk85
    b77AA99AA~~~4485
    b77AA99AA33~3335
    b77AA99AA~~~4485
    bbbbbbbbbbbbbbbb
    5555555555555555
    bkkkkk~77kk977k5
    b77455~77kk97795
    b33455~33kk93395
    b77455~77kk97795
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
