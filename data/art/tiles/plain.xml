<?xml version="1.0" encoding="UTF-8"?>
<!-- Tiles: grey stone, for other tilesets to tint. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../overladen.xsd">
  <Tileset id="plain"
           grounds="plain-ground-1 plain-ground-2 plain-ground-3"
           tops="plain-top-1 plain-top-2" edging="plain-edging"
           faces="plain-face-1 plain-face-2"
           stairs="plain-stairs" shut-stairs="plain-stairs-shut"/>
  <Palette id="plain">
    <!-- ground -->
    <Ink key="a" color="#303030"/><Ink key="d" color="#464646"/><Ink key="e" color="#4c4c4c"/><Ink key="E" color="#525252"/><Ink key="h" color="#5e5e5e"/>
    <!-- wall tops -->
    <Ink key="j" color="#242424"/><Ink key="J" color="#303030"/>
    <!-- edging -->
    <Ink key="q" color="#a0a0a0"/><Ink key="v" color="#d0d0d0"/><Ink key="V" color="#e8e8e8"/>
    <!-- wall faces -->
    <Ink key="z" color="#484848"/><Ink key="Z" color="#8c8c8c"/><Ink key="A" color="#a8a8a8"/><Ink key="D" color="#c8c8c8"/>
  </Palette>
  <Sprite id="plain-ground-1" palette="base plain">
    EEEEEEEEEEEEEEEa
    EEEEEEEEEEEEEEEa
    EEEEEEEEEEEEEEEa
    EEEEEEEEEEEEEEda
    EEEEEEEEEEEEEEEa
    EEEEEEEEEEEEEEEa
    EEEEEEdEEEEEEEEa
    EEEEEEEEEEEEEEEa
    EEEEEEEEEEEddEEa
    EEEEEddEEEEEEEEa
    EEEEEEEEEEEEEEEa
    EEEEEEEEEEEEEEEa
    EEEEEEEEEEEEEEEa
    EEEEEEEEEEEEEEEa
    EEEEEEEEEEEEEEEa
    aaaaaaaaaaaaaaaa
  </Sprite>
  <Sprite id="plain-ground-2" palette="base plain">
    EEEEEEEeaEEEEEEa
    eeeeeeeeaEEEEEEa
    eeeeeeedaEEEEEEa
    eeeeeeeeaEEEEEEa
    deeeeeeeaEEEEEEa
    eeeeeeeeaEEEEEEa
    eeeeeeeeaEEEEEEa
    aaaaaaaaaaaaaaaa
    EEEEEEEEEEEEEEEa
    EEEEEEEEEEEEEEEa
    EEEEEEEEEEEEEEEa
    EEEEEEEEEEddEEEa
    EEEEEEEEEEEEEEEa
    EEEdEEEEEEEEEEEa
    EEEEEEEEEEEEEEEa
    aaaaaaaaaaaaaaaa
  </Sprite>
  <Sprite id="plain-ground-3" palette="base plain">
    EEEEEEEaEEEEEEda
    eeeeeEeaddddddda
    eeeeedeaddddddda
    eeeeeeeaddddddda
    eddeeeeaddddddda
    eeeeeeeaddddddda
    eeeedeeaddddddda
    eeeeeedaddddddda
    eeeeeeeaaaaaaaaa
    eeeeeeeaEEEEEEda
    eeeeeeeaddddddda
    eeeeeeeaddddddda
    eeeeddeaddddddda
    eeeeeeeaddddddda
    eeeeeeeaddddddda
    aaaaaaaaaaaaaaaa
  </Sprite>
  <Sprite id="plain-top-1" palette="base plain">
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjJjjJJjjjJJJjjj
    jjjjjjjjjJJJjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjJjjJJJjjjjJjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jJJJJjjJJJjjjjjj
    JJJjjjjjjjjjjJjj
    jJJjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjJJJ
    jjjjjjjjjjjjjjjj
  </Sprite>
  <Sprite id="plain-top-2" palette="base plain">
    jjjjjjjjjjjjJJjj
    JJJjjjjjjjjjjjjJ
    jjjjjjjjjjjjjjjj
    jjJJJjjjjjjjJjjj
    Jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjJJjjjJJ
    jjjjJjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjJjjjjjj
    jjjjjjjjjJjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjJjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjJjjjJJjjjjj
  </Sprite>
  <Sprite id="plain-face-1" palette="base plain">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    DDDDDDZzDDDDDDZz
    AAAAAAZzAAAAAAZz
    AAAAAAZzAAAAZAZz
    zzzzzzzzzzzzzzzz
    DDZzDDDDDDZzDDDD
    AAZzAAAAAAZzAAAA
    AAZzAAAAAAZzAAAA
    zzzzzzzzzzzzzzzz
    DDDDDDZzDDDDDDZz
    ZZZZZZZzAAAAAAZz
    ZZZZZZZzAAAAAAZz
    zzzzzzzzzzzzzzzz
  </Sprite>
  <Sprite id="plain-face-2" palette="base plain">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    DDDDDDZzDDDDDDZz
    AAAAAAZzAAAAAAZz
    AAAAAAZzAAAAAAZz
    zzzzzzzzzzzzzzzz
    DDZzDDDDDDZzDDDD
    AAZzAAAAAAZzAAAA
    AAZzAAAZAAZzAAAA
    zzzzzzzzzzzzzzzz
    DDDDDDZzDDDDDDZz
    AAAAAAZzAAAAZAZz
    AAAAAAZzAAAAAAZz
    zzzzzzzzzzzzzzzz
  </Sprite>
  <Sprite id="plain-edging" palette="base plain">
    VvVVvVVqvvvvvvvq
    vvvvvVVqvvvvvvvq
    vVvvvvvqvvvvvvvq
    VVVvvvvqvVVvvvvq
    Vvvvvvvqvvvvvvvq
    vvvvvvvqvvvvvvvq
    vvvvVvVqvvvvvVVq
    vvvvvvvqvvvvvvvq
    VVvVVvvqvVVVvVVq
    vvvvvvvqvvvvvvvq
    vvvvvvvqvvvvvvVq
    VVvvvvvqvvVVVvvq
    vvvvvvVqvvVVvvvq
    vvvvvvvqvVvvvvvq
    vvvvvvvqvvvVvvvq
    Vvvvvvvqvvvvvvvq
  </Sprite>
  <Sprite id="plain-stairs" palette="base plain">
    ................
    .VVVVVVVVVVVVVv.
    .Vkkkkkkkkkkkkq.
    .VSSskkkkkkkkkq.
    .VSSskkkkkkkkkq.
    .VSSsss1kkkkkkq.
    .VSSsss1kkkkkkq.
    .VSSsss1Iikkkkq.
    .VSSsss1Iikkkkq.
    .VSSsss1Iii2kkq.
    .V111ss1Iii2kkq.
    .V111ii2Iii2^kq.
    .V111ii22222^kq.
    .V111ii22222^kq.
    .vqqqqqqqqqqqqq.
    ................
  </Sprite>
  <Sprite id="plain-stairs-shut" palette="base plain">
    ................
    .VVVVVVVVVVVVVv.
    .Vkkkkkkkkkkkkq.
    .Vks2ks2ks2ks2q.
    .VSSSSSSSSSSSsq.
    .Vks2ks2ks2ks2q.
    .Vks2kRRr42ks2q.
    .Vks2RRrrr4ks2q.
    .VSSSRrkkr4SSsq.
    .Vks2Rrrkr4ks2q.
    .Vks2k44442ks2q.
    .Vks2ks2ks2ks2q.
    .VSSSSSSSSSSSsq.
    .Vks2ks2ks2ks2q.
    .vqqqqqqqqqqqqq.
    ................
  </Sprite>
</Content>
