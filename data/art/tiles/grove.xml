<?xml version="1.0" encoding="UTF-8"?>
<!-- Tiles: fungal caves. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../overladen.xsd">
  <Palette id="grove">
    <!-- ground -->
    <Ink key="a" color="#19221c"/><Ink key="d" color="#212c22"/><Ink key="e" color="#253126"/><Ink key="E" color="#2a3829"/><Ink key="h" color="#35482f"/>
    <!-- wall tops -->
    <Ink key="j" color="#0f1512"/><Ink key="J" color="#161f19"/>
    <!-- edging -->
    <Ink key="q" color="#2c4e30"/><Ink key="v" color="#447339"/><Ink key="V" color="#5c8f45"/>
    <!-- wall faces -->
    <Ink key="z" color="#1a1b22"/><Ink key="Z" color="#35343c"/><Ink key="A" color="#494850"/><Ink key="D" color="#605f62"/>
  </Palette>
  <Sprite id="grove-ground-1" palette="base grove">
    eeeeeeeeeeeeeeee
    eEEeeeeeeeeeeedd
    eeeeeeddeeedeeee
    eeeeeeeeeeeeeeee
    EeEeeddeeeeeeddd
    eeEEEedddEeeeeee
    eeeeeEeeedddeeed
    eeeeeeeeEeeeeeee
    eeeeeeeeeeeeeeee
    ddddddeeeeeeeeee
    eeeeeeeeeeEeeeee
    eeeeeEeeeeedeeee
    edddeeeeeeeeeeee
    eeeeeeedeeeeeeee
    eeeEEEddddeeeeEe
    eeeEdddeeeeeeeee
  </Sprite>
  <Sprite id="grove-ground-2" palette="base grove">
    eeEdddeddddeeeee
    eeeeeeEEEeeeeeee
    eddddeeeeeeeeeee
    eeeEEeeeEEEddeee
    eeeeeeeeeeeeeeee
    eeeEeeeeeeeeeeee
    EEEeeeeEEeeEEeee
    eeeeeeeeeeeeeeee
    eeddeeeeeeeeeeee
    eedeEEEeeeeeeeee
    eeddeeeedeeeeeee
    eedddeEEEeeeeeee
    ddddedddeeeeedde
    eeddddeeeeeeeeee
    eeeeeeeeeeeeeEEe
    ddddddeeeeeeeeee
  </Sprite>
  <Sprite id="grove-ground-3" palette="base grove">
    eeeeeeeeeeeeeeee
    eeeeeeeeeeeeeeee
    eeeeeeeeeeeeeeee
    eeeddeeeEEEeEeee
    eeeEdddeeedeeeee
    dddeeeeeeeeddedd
    eeeeeeeeeeeeedee
    eeeeeeeeeeeedddd
    dddheheddeeeeddd
    eeeehheheeeeeeee
    eedddhhEEeEEEeee
    eeEdeeeEEeEeeeee
    EEeeddddeeeeeeEE
    eeeeeEEEeeeeEEee
    EEeeeeEEEddeeeeE
    eeeeeeeeeeeeddde
  </Sprite>
  <Sprite id="grove-ground-4" palette="base grove">
    deeeeeeeeeeeeEdd
    eeeeeeeeeeedddee
    eeEEeeeeeeeeeeee
    eddedddeee~~eeee
    ddddeEEed~t~~dde
    eeeeeEEEeeheeeee
    eeeeeeeeeeheeE~E
    eeeeedddeeeeeehe
    eeeeeeeeeeeeeedd
    eeeeEEEeeeeeeEdd
    eeeeEEEeeeeEEEee
    eeeeeedddddeEEee
    EEeeeeeeeeedddde
    EEeeeeeeEEeeeeee
    eeeeddddeeeeeeee
    eeeeeeeEEEeeddee
  </Sprite>
  <Sprite id="grove-ground-5" palette="base grove">
    eeeeeeedddeeeeee
    eEEeeeeeEEeeeeee
    EEEeeEEeeeeeeeee
    eeeeeeeeeeeeedde
    ddeeehheeeeeeedd
    eEEehEEdeeeeeeee
    eeeeeaaedddhhEEe
    eeeeeeeedddaaddd
    dddeeeeeeeedddde
    eeeeeeeeeeeeeeee
    eeeeeeeeeeeeeeee
    eeeeeddeedddddee
    Eeeeeeeeeeeeeeee
    eeeeeEEEeEEEeeee
    eeeeeeeeeeeeEEde
    eeeeedeeeeeeeeee
  </Sprite>
  <Sprite id="grove-top-1" palette="base grove">
    jjJJJjjjjjjjjjjj
    jjjjjjjjjJjjjjjj
    JJjjjjjjjjjjjjjj
    jjJJJjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjJJJj
    jjjjjjjjjjjjjjjj
    jjJJJjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjJJJjjjj
    jjjjjjjjjjjjjjjj
    jJjjjJJJJjjjjjjj
    JJJjJJjjjjjjjjjj
    jjjjjJjjjjjjjjjj
  </Sprite>
  <Sprite id="grove-top-2" palette="base grove">
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjJJjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jJjjjJJJjjJJJjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jJJJJJjjjjjJjjjj
    jjjjjjjJJjjJJJjj
    jjjjjjjjjjjjjjjj
    JjjjJjjjjjjjjjjJ
    jjjjJJJjjjjjjjjj
    JjjjjjjjjjjjjjjJ
  </Sprite>
  <Sprite id="grove-face-1" palette="base grove">
    AAAAAAZzAAAZzzAA
    AAAAAZzDAAAAZzAA
    AAAAAZzAAAAAZzAA
    AAAAAZzAAAAAZzAA
    vqqvqqvqqvqqvqqv
    AAqvqqvqqvAqvqqA
    AAAqAZzAAAAqZzzA
    AAAqZzzZAAAqAZzZ
    ZZZqzDzzZZAqZzzz
    zzzzDAZzzzZZzDDz
    DzDDAAAADzzzDAAA
    ZzzZAAAAAZzDAAAA
    ZzzzZAAZZzzZAAAZ
    zDZzzZZzzDzzZAZz
    DAAZzzzDDAZzzZzD
    AAAAZzDAAAAZzzDA
  </Sprite>
  <Sprite id="grove-face-2" palette="base grove">
    AAAAAAZzAAAZzzAA
    AAAAAZzDAAAAZzAA
    AAAAAZzAAAAAZzAA
    AAAAAZzAAAAAZzAA
    vqqvqqvqqvqqvqqv
    vqqvAqvqqvqqZqqA
    qAqqAqqqqqqqZzzA
    AAqAZzzZqAqqAZzZ
    ZZqZzDzzqZqqZzzz
    zzzzDAZzzzZZzDDz
    DzDDAAAADzzzDAAA
    ZzzZAAAAAZzDAAAA
    ZzzzZAAZZzzZAAAZ
    zDZzzZZzzDzzZAZz
    DAAZzzzDDAZzzZzD
    AAAAZzDAAAAZzzDA
  </Sprite>
  <Sprite id="grove-face-3" palette="base grove">
    AAAAAAZzAAAZzzAA
    AAAAAZzDAAAAZzAA
    AAAAAZzAAAAAZzAA
    AAAAAZzAAAAAZzAA
    vqqvqqvqqvqqvqqv
    AqqvqqzAAvqqZzZv
    AAAAqZzAAAqAZzzA
    AAAAZzzZAAqAAZzZ
    ZZZZTTtzZZqAZzzz
    zzzTtTttzzZZzDDz
    DzD~~~~~DzzzDAAA
    ZzzZA9AAATtDAAAA
    ZzzzZ9AZt~~~AAAZ
    zDZzz9Zzz9zzZAZz
    DAAZz9zDD9ZzzZzD
    AAAAZzDAAAAZzzDA
  </Sprite>
  <Sprite id="grove-face-4" palette="base grove">
    AAAAAAZzAAAZzzAA
    AAAAAZzDAAAAZzAA
    AAAAAZzAAAAAZzAA
    AAAAAZzAAAAAZzAA
    vqqvqqvqqvqqvqqv
    vqqvAqvqqvqqvqqA
    AqAqAqzAAqAqZqqA
    AAAqZzzZAqAAAqzZ
    ZZZqzDzzPPpAZqzz
    zzzzDAZPpWppzDDz
    DzDDAA888888DAAA
    ZzzZAAAA99zDAAAA
    ZzzzZAAZ99zZAAAZ
    zDZzzZZz9DzzZAZz
    DAAZzzzDDAZzzZzD
    AAAAZzDAAAAZzzDA
  </Sprite>
  <Sprite id="grove-face-5" palette="base grove">
    AAAAAAZzAAAZzzAA
    AAAAAZzDAAAAZzAA
    AAAAAZzAAAAAZzAA
    AAAAAZzAAAAAZzAA
    vqqvqqvqqvqqvqqv
    Aqgvqqvq6vqqvqqA
    AA6gqZzAgAqAqzqA
    AAgqqzzZg6AAAZqZ
    ZZg6qDzz6ZAAZzqz
    zz6zDAZzgzZZzDDz
    DzDDAAAA6zzzDAAA
    ZzzZAAAAAZzDAAAA
    ZzzzZAAZZzzZAAAZ
    zDZzzZZzzDzzZAZz
    DAAZzzzDDAZzzZzD
    AAAAZzDAAAAZzzDA
  </Sprite>
  <Sprite id="grove-edging" palette="base grove">
    vvvVVqvvvvqvvvvv
    vvvvVVvqqvvvVVvv
    VVvvvvvvvvvvvvvv
    vvvvvvvvqqvvvvVV
    vvvvvvvvvvvvqqvV
    qvqvqvvvvvvvvqqv
    vvvvvvVqvvqqqvvv
    vqqvvvvqvvvvqqVv
    vvVqqvvvvvvvvqqv
    vvvVVvvvvvVqqvvv
    vvvvvvvvqqqvvvvv
    vvvVvvVqVVvvvqqv
    vvvvvvvvvvqVvvvv
    vvvvqqvVVVvvvvvv
    qqvvvvqqvvvvvvqq
    vvvvvvvvvvvvvvvv
  </Sprite>
  <Sprite id="grove-stairs" extends="plain-stairs" palette="base grove"/>
  <Sprite id="grove-stairs-shut" extends="plain-stairs-shut" palette="base grove"/>
</Content>
