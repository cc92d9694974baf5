<?xml version="1.0" encoding="UTF-8"?>
<!-- Tiles: ice and bones. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../overladen.xsd">
  <Palette id="ossuary">
    <!-- ground -->
    <Ink key="a" color="#242a40"/><Ink key="d" color="#2f3650"/><Ink key="e" color="#333b57"/><Ink key="E" color="#38415e"/><Ink key="h" color="#465274"/>
    <!-- wall tops -->
    <Ink key="j" color="#151829"/><Ink key="J" color="#1d2238"/>
    <!-- edging -->
    <Ink key="q" color="#7784ad"/><Ink key="v" color="#a3b3d4"/><Ink key="V" color="#c3d2ea"/>
    <!-- wall faces -->
    <Ink key="z" color="#222744"/><Ink key="Z" color="#434f7c"/><Ink key="A" color="#576797"/><Ink key="D" color="#7689b8"/>
  </Palette>
  <Sprite id="ossuary-ground-1" palette="base ossuary">
    EEEEEEEEEEEEEEed
    eeeeeeeeeeeeeeed
    eeeeeedeeeeeeeed
    eeeeeddeeeeEeeed
    eeeeeeeeeeeeeeed
    eeeeeeeeeeeeeeEd
    eeeeeeeeeeeedeed
    eeeeeeeeeeeeeeed
    eeeeeeeeeeeeeeed
    eeeeeeeeeeeeeeed
    Eeeeeeeeeeeeeeed
    Eeeeeeeeeeeeeeed
    EeeeeeeeeeeeeeeE
    eeeeeeeeeeeeeddd
    eeeeeeeeeeeeeeed
    dddddddddddddddd
  </Sprite>
  <Sprite id="ossuary-ground-2" palette="base ossuary">
    EEEEEEEEEEEEEEed
    eeeeeeeeeeeeeeed
    eeeeeeeeeeeeeeed
    eeeeeeheeeeeeeed
    eeeeeheeeeeEeeed
    edeeheeheeeeeeed
    eEeeeehEeeddeeed
    eeeeeeeeddeeeeed
    eeeeEEeeeeeeeeed
    eeeeeeeeeeeeeeed
    eeeeeeeddeeeeeed
    eeeeeeeeEeeeeeed
    eeeeeeeeeeeeeeed
    eeeeeeeeeeeeeddd
    eeeeeeeeeeeeeeed
    dddddddddddddddd
  </Sprite>
  <Sprite id="ossuary-ground-3" palette="base ossuary">
    EEEEEEEEEEEEEEed
    eeeeeeeeeeeeeeed
    eeeeeEEeeeeeeeed
    eeeeeeeEeeeeeeed
    eeeddeeeeeEeeded
    eeeeeeeeeeeeeeed
    eeeeeeaeeeeeeeed
    eeeeeeeaeeeaeeed
    eeeeeeddaaaeeeed
    eeeeeeeeaeheeeed
    eeeeeeeaeeeeeeed
    deeeeEeeeeeeeeEE
    eeeeeeeeeeeeeeed
    eeeeeeeeeeeeeeed
    edeeeeeeeeeeeeed
    dddddddddddddddd
  </Sprite>
  <Sprite id="ossuary-ground-4" palette="base ossuary">
    EEEEEEEEEEEEEEed
    eeeeeeeeeeeeeeed
    eeeeeeeeeeeeeeed
    eeeeeeeeeeeeeded
    eeeeeeEEeddeeeed
    eeeEeeEdeeeeeeed
    eeeeeeeeeeeeeeed
    eeeeeeEEeeeeeeed
    eeeeeeeeeeeeeeed
    eeeeIeeeeIeEEeed
    eeeeeIIIIeeeeeed
    eeeeIaaaa2eeeeed
    eeeeeeeeeedeeeed
    eeeeeeeeeeeeeeed
    eeeeeeeeeeeddeed
    dddddddddddddddd
  </Sprite>
  <Sprite id="ossuary-ground-5" palette="base ossuary">
    EEEEEEEEEEddEEed
    eeeeeEeeeeeeeeed
    eeeeeeeeeeeeeeed
    eeeeeeedeeeeeeed
    Eeeeeeeeeeeddeed
    eeeeeeeeeeeeeeed
    eeeeeeeeeeeeeeed
    eeeeeeeeeeeeeeed
    eeeeeeeeehheeeed
    eeeeeeeehhhhehed
    eeeeeddeehheeeed
    eeeeeeeeeeeeeeeE
    eeeeeeeeeeeeeeed
    eeeeeeeeeeeeeeed
    eEEeeeeeeeeeeeed
    ddddddddddddEddd
  </Sprite>
  <Sprite id="ossuary-top-1" palette="base ossuary">
    jjjjjjjjjjjjjjjj
    jjjJjjjjjjjjjjjj
    jjjjjjjjJJjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjJjjjjjjjjjjjj
    jjjjjjjjjJjjjjjj
    jjjjjjjJJJjjjjjj
    jjjjjjjjjJjjjjjj
    JjjjjjjjjjjJjjjJ
    JJjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjJjjjJJJjj
    jjjjjjjJJJjjjjjj
    jjjjJJjjjjjjjjjj
  </Sprite>
  <Sprite id="ossuary-top-2" palette="base ossuary">
    jjJjjjjjjjjjjjjj
    jjjjjjjjjjjJjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jJJJjjjjjjjjjjjj
    jjjjjjJJJjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    Jjjjjjjjjjjjjjjj
    jjjJJJjjjjjjjjJJ
    jjjjjjjjjjjjjjjj
    JJjjjjjjjjjjjjjj
    jjjjJJJjjjjjjjjj
    JJjjjJJjjjjjjjjJ
    jjjjjjjjjjjJJJjj
  </Sprite>
  <Sprite id="ossuary-face-1" palette="base ossuary">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    CDDCDDCzDCDDCDZC
    CAACAAZzAAZZAAZz
    cAAcZAZzAAZAAAZz
    cAAAAAZzAAAAAAZz
    cZZZZZZzZZZZZZZz
    zzzzzzzzzzzzzzzz
    DDZzDDDDDDZzDDDD
    AAZzAAAAAAZzAAAA
    AAZzAAZAAAZzAAAA
    AAZzAAAAAAZzAAAA
    ZZZzZZZZZZZzZZZZ
    zzzzzzzzzzzzzzzz
  </Sprite>
  <Sprite id="ossuary-face-2" palette="base ossuary">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    CDDCDDCzDCDDCDZC
    CZZCZZCzACAAAAZC
    ZZZZZZczAcAAAAZc
    ZZZZZZZzAcAAAAZc
    ZZZZZZZzZcZZZZZc
    zzzzzzzzzzzzzzzz
    DDZzDDDDDDZzDDDD
    ZAZzAAZZZAZzAAAZ
    AAZzAAAAAAZzAAAA
    AAZzAAAZZAZzAAAA
    ZZZzZZZZZZZzZZZZ
    zzzzzzzzzzzzzzzz
  </Sprite>
  <Sprite id="ossuary-face-3" palette="base ossuary">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    DDDDDDZzDDDDDDZz
    ZZZZZZZzZZZZZZZz
    Zzzzzzzzzzzzzzzz
    Zzzzzzzzzzzzzzzz
    Zzzzzzzzzzzzzzzz
    zzzwww9zzzwww9zz
    DzwWww9zzwWww9zD
    Zzkwkw9zzkwkw9zZ
    Zzwwww9zzwwww9zZ
    Zzzw9wzzzzw9wzzZ
    ZDDDDDDDDDDDDDDZ
    zzzzzzzzzzzzzzzz
  </Sprite>
  <Sprite id="ossuary-face-4" palette="base ossuary">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    DDDDDDZzDDDDDDZz
    ZZZZZZZzZZZZZZZz
    Zzzzzzzzzzzzzzzz
    Zzzzzzzzzzzzzzzz
    Zz9zzzzzzzzzz9zz
    zzzwwwwwwwww9zzz
    Dz9zzzzzzzzzz9zD
    Zzzwzzzw9zzzwzzZ
    ZzzzwwwzzwwwzzzZ
    Zzz9zzz99zzz9zzZ
    ZDDDDDDDDDDDDDDZ
    zzzzzzzzzzzzzzzz
  </Sprite>
  <Sprite id="ossuary-face-5" palette="base ossuary">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    DDDDDDZzDDDDDDZz
    ZZZZZZZzZZZZZZZz
    ZZZZZZZzZZZZZZZz
    ZZZZZZZCZZZZZZZz
    ZZZZZZCcZZZZZZZz
    zzzzzzCc+zzCzzzz
    DDZzCDCc+DCcDDDD
    AAZzc+Cc+ZCcAAAA
    AAZzc+cc+Cc+AAAA
    AAZzc+cc+cc+AAAA
    ZZZz++++++++ZZZZ
    zzzzzzzzzzzzzzzz
  </Sprite>
  <Sprite id="ossuary-edging" palette="base ossuary">
    vvvvvVVVvvvvvvvq
    qvvVVvVVvvvvvvvq
    VVVVVvVVvvvvVvvv
    vvVvvvvvqqvvvVvV
    vvvVVVvvvVVvvvvv
    vvvvvvvvvvvvvvvv
    vvvVVVvvvvvvvvvv
    vVVvvvvvvvvvvVVV
    VVvvvvvvvvvvvvvV
    vvvvvvvqvvvvvvvv
    vvvvvVVvqvvVVvvv
    VVvvvvVVvvvqqqvv
    vvvvVvvvvVVVqvVV
    VvVVVvvvvqvvvvvV
    vVVVvvVVVvvvvvvv
    vvvvvvvqqvvVVVvv
  </Sprite>
  <Sprite id="ossuary-stairs" extends="plain-stairs" palette="base ossuary"/>
  <Sprite id="ossuary-stairs-shut" extends="plain-stairs-shut" palette="base ossuary"/>
</Content>
