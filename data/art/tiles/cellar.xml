<?xml version="1.0" encoding="UTF-8"?>
<!-- Tiles: brick and flagstones. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../overladen.xsd">
  <Palette id="cellar">
    <!-- ground -->
    <Ink key="a" color="#201a1e"/><Ink key="d" color="#332b2d"/><Ink key="e" color="#393031"/><Ink key="E" color="#3e3434"/><Ink key="h" color="#483c3a"/>
    <!-- wall tops -->
    <Ink key="j" color="#171217"/><Ink key="J" color="#201920"/>
    <!-- edging -->
    <Ink key="q" color="#54423f"/><Ink key="v" color="#77625a"/><Ink key="V" color="#8c7569"/>
    <!-- wall faces -->
    <Ink key="z" color="#2e1c20"/><Ink key="Z" color="#5e322c"/><Ink key="A" color="#7c4434"/><Ink key="D" color="#9a5c42"/>
  </Palette>
  <Sprite id="cellar-ground-1" palette="base cellar">
    EEEEEEEEEEEEEEda
    ddddddddddddddda
    ddddddddddddddda
    ddddddddddddddda
    ddddddddddddEEda
    ddddddddddddddda
    ddddddEEddddddda
    ddddddddddddddda
    ddddddddddddddda
    ddddddddddddddda
    ddddddddEEddddda
    ddddddddddddddda
    ddddddddddddddda
    ddddddddddddddEa
    ddddddddddddddda
    aaaaaaaaaaaaaaaa
  </Sprite>
  <Sprite id="cellar-ground-2" palette="base cellar">
    EEEEEEEeaEEEEEea
    eEEeeeeeaeeeeeea
    eeeeeeeeaeeeeeea
    eeeeeeeeaeddeeea
    eeeeeeeeaeeeeeea
    ddeeeeeeaeeeeeea
    eeeeeeeeaeeeeeea
    aaaaaaaaaaaaaaaa
    EEEEEEEEEEEEEEEa
    EEEEEEEEEEEEEEEa
    EEEEEEEEEEEEEEEa
    EEEEEEEEEEEEEEEa
    EEEEEEEEEEEEEEEa
    EEEEEEEEEEEEEEEa
    EEddEEEEEEEEEEEa
    aaaaaaaaaaaaaaaa
  </Sprite>
  <Sprite id="cellar-ground-3" palette="base cellar">
    EEEEEEdaEEEEEEEa
    dddddddaEEEEEEEa
    dddddddaEEEEEEda
    dddddEEaEEddEEEa
    dEdddddaEEEEEEEa
    dddddddaEEEEEEEa
    dddddddaEEEEEEEa
    ddddddEaEddEEEEa
    dddddddaaaaaaaaa
    dddddddaEEEEEEEa
    dddddddaEEEEEEEa
    dddddddaEEEEEEEa
    dddddddadEEEEEEa
    dddddddaEEEEEEEa
    dddddddaEEEEEEEa
    aaaaaaaaaaaaaaaa
  </Sprite>
  <Sprite id="cellar-ground-4" palette="base cellar">
    EEEEEEEEEEEEEEea
    eeeeeeeeeeeeeeea
    eEEeeeeeEEeeEEea
    eeeeeeEaeeeeeeea
    eeeeeeeeaeeeeeea
    eeeeeeeeaaeeeeea
    eeeeeeeeeeaeeeea
    eeeeeeeeeeaeeeea
    eeeeddeeeeeeeeea
    eeeeeeeeeeeeeeea
    eeeeeeedeeeeeeea
    eeeeeeeeeeeeeeea
    eeeeeeeeeeeeeeea
    eeeeeeedeeeeeeea
    eeeeeeeeeeeeeeea
    aaaaaaaaaaaaaaaa
  </Sprite>
  <Sprite id="cellar-ground-5" palette="base cellar">
    EEEEEEEeaEEEEEda
    eeeeeeeeadddddda
    eeeeeeeeadddddda
    eeeeeeeeadddddda
    eeeeeeeeadddddda
    dEeeeeeeadddddda
    eeeeeeeeadddddda
    aaaaaaaaaaaaaaaa
    EEEEEEEEEEEEEEea
    eeeeeeeeeeeeeeea
    eeehheeeeheddeea
    EeeaaeEeeaeeeeea
    eeeeeeheeeddeeea
    eeeeeeeeeeeeeeea
    eeeeeeeeeeeeeeea
    aaaaaaaaaaaaaaaa
  </Sprite>
  <Sprite id="cellar-top-1" palette="base cellar">
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjJJJjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    JJjjJJJjjjjjjjJJ
    jjJJjjjjjjjJJJjj
    jjjjjjjjjjjjJJjj
    jjjjjjjjjjjjjjjj
    JjjjjjjjjjjjjjJJ
    jjjjjjjjJJjjjjjj
    jjjjjjJJJJJjjjjj
    jjjjjJJJjjjJjjjj
    jjjjjjjjjjJjjjjj
  </Sprite>
  <Sprite id="cellar-top-2" palette="base cellar">
    JJjjjjjjjjjjjjjJ
    jjjjjjjJJJjjjjjj
    jjjjjjjjjjjjjJJj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjJJJj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjJJJ
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    JJjjjjjjjjjjjjjj
    jjjjjjjjjJJJjjjj
    jjjjjjjjjjJJJjjj
    jjjjjjjjjjjjJJjj
    jjjjjjjjjjjjJjjj
    JjjjjjjjjjjjjjJJ
  </Sprite>
  <Sprite id="cellar-face-1" palette="base cellar">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    DDDDDDZzDDDDDDZz
    AAAAAAZzAAAAAAZz
    AAAAAAZzAAAAAAZz
    zzzzzzzzzzzzzzzz
    DDZzDDDDDDZzDDDD
    AAZzZZZZZZZzAAAA
    AAZzZZZZZZZzAAAA
    zzzzzzzzzzzzzzzz
    DDDDDDZzDDDDDDZz
    AAAAAAZzAZAAAAZz
    AZZAAAZzAAAAAAZz
    zzzzzzzzzzzzzzzz
  </Sprite>
  <Sprite id="cellar-face-2" palette="base cellar">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    DDDDDDZzDDDDDDZz
    AAAAAAZzAAAAZAZz
    AAAAAAZzAAAAAAZz
    zzzzzzzzzzzzzzzz
    DDZzDDDDDDZzDDDD
    AAZzZZZZZZZzAAAA
    AAZzZZZZZZZzAAAA
    zzzzzzzzzzzzzzzz
    DDDDDDZzDDDDDDZz
    AAAAAAZzZAAAAAZz
    AAAAAAZzAAAAAAZz
    zzzzzzzzzzzzzzzz
  </Sprite>
  <Sprite id="cellar-face-3" palette="base cellar">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    DDDDDDZzDDDDDDZz
    AAAAAAZOAAAAAAZz
    AAAAAAOYoAAAAAZz
    zzzzzzoYozzzzzzz
    DDZzDD2I2DZzDDDD
    AAZzAZAbAAZzAAAA
    AAZzAAAbAAZzAAAA
    zzzzzzz2zzzzzzzz
    DDDDDDZ5DDDDDDZz
    ZZZZZZZzAAAAAAZz
    ZZZZZZZzAAAAAAZz
    zzzzzzzzzzzzzzzz
  </Sprite>
  <Sprite id="cellar-face-4" palette="base cellar">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    DDDDDDZzDDDDDDZz
    AAAAAAZzAAAAAAZz
    AAAAA555555AAAZz
    zzzz5bBbbb55zzzz
    DDZ5bBbbbbb55DDD
    ZZZ1111111112ZZZ
    ZZZ5bbbkkbb55ZZZ
    zzz5bbbyybb55zzz
    DDD1111y11112DZz
    AAAA5bbbbb55AAZz
    AAAAA555555AAAZz
    zzzzzzzzzzzzzzzz
  </Sprite>
  <Sprite id="cellar-face-5" palette="base cellar">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    DDDDDDZzDDDDDDZz
    AAAAAAZzZZZZZZZz
    AAAAAAZzZZZZZZZz
    zzzzkkkkkkkkzzzz
    DDZzk1k1k1k2DDDD
    AAZzk1k1k1k2AAAA
    AAZzk1k1k1k2AAAA
    zzzzDDDDDDDDzzzz
    DDDDDD6zD6DDDDZz
    ZZZZZZ6zZZZZZZZz
    ZZZZZZZzZZZZZZZz
    zzzzzzzzzzzzzzzz
  </Sprite>
  <Sprite id="cellar-edging" palette="base cellar">
    vvvvvVVqvvvvvvvq
    Vvvvvvvqvvvvvvvq
    vvvvvvvqvvvVVVvq
    vvvvvvvqvvVVVvvq
    vvvVVVvqVVvvvvVq
    vvvvvvvqVvvVVVvq
    VvVvvvVqvvVVvvvq
    vvVVVVvqvvVVvvvq
    vvvvVVVqvVVVvvvq
    vvvvvvvqvvvvvvvq
    VVvvvvvqvvvvvvvq
    vVvvvvvqvvvvvvvq
    vvvvvvvqvvvVVvvq
    VvvvvvVqvvvvvvvq
    VVVvvVvqVVVvvvvq
    vvvvvvvqvvvvvVVq
  </Sprite>
  <Sprite id="cellar-stairs" extends="plain-stairs" palette="base cellar"/>
  <Sprite id="cellar-stairs-shut" extends="plain-stairs-shut" palette="base cellar"/>
</Content>
