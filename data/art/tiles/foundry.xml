<?xml version="1.0" encoding="UTF-8"?>
<!-- Tiles: iron and embers. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../overladen.xsd">
  <Palette id="foundry">
    <!-- ground -->
    <Ink key="a" color="#1a171b"/><Ink key="d" color="#2b282d"/><Ink key="e" color="#302c31"/><Ink key="E" color="#353035"/><Ink key="h" color="#443d40"/>
    <!-- wall tops -->
    <Ink key="j" color="#130f12"/><Ink key="J" color="#1d1619"/>
    <!-- edging -->
    <Ink key="q" color="#463e44"/><Ink key="v" color="#6a5f64"/><Ink key="V" color="#867878"/>
    <!-- wall faces -->
    <Ink key="z" color="#1c1417"/><Ink key="Z" color="#3d3236"/><Ink key="A" color="#514448"/><Ink key="D" color="#6c5c5a"/>
  </Palette>
  <Sprite id="foundry-ground-1" palette="base foundry">
    hhhhhhhhhhhhhhda
    ddddddddddddddda
    ddhdddddddddhdda
    ddadddddddddadda
    ddddddddddddddda
    ddddddddddddddda
    dddddddddEEdddda
    ddEdddddddddddda
    ddddddddddddddda
    ddddddddddddddda
    ddddddddddddddda
    dEEdddddddddddda
    ddhdddddddEdhdda
    ddadEdddddddadda
    ddddddddddddddda
    aaaaaaaaaaaaaaaa
  </Sprite>
  <Sprite id="foundry-ground-2" palette="base foundry">
    hhhhhhhhhhhhhhda
    ddddddddEdEdddda
    ddhdddddddddhdda
    ddadddddddddadEa
    ddddddddddddddda
    ddddddddddddddda
    ddddddddEdddddda
    ddddddddddddddda
    ddddddddddddddda
    ddddddddddddddda
    ddddddddddddddda
    ddddddddddddddda
    ddhdddEdddddhdda
    ddadddddddddadda
    ddddddddddddddda
    aaaaaaaaaaaaaaaa
  </Sprite>
  <Sprite id="foundry-ground-3" palette="base foundry">
    hhhhhhhhhhhhhhea
    eeeeeeeeeeeeeeEa
    eeheeeeeeeeeheea
    eeaddeeeeeeeaeea
    eeeeeeeeeeeeeeea
    eeeeheeehEeeeeea
    eedeeheeeheeeeea
    eeeeeeeeeeeeedda
    eeeeeeheeeheeeea
    eeeeeheeehEeeeea
    eeeeeeeeeeeeeeea
    eeeeeeeeeeeeeeea
    eeheeeeeeeeehdda
    eeaeeeeeeeeeaeea
    eeeeeeeeeeeeeeea
    aaaaaaaaaaaaaaaa
  </Sprite>
  <Sprite id="foundry-ground-4" palette="base foundry">
    hhhhhhhhhhhhhhea
    eeeeeeeeeeeeeeea
    eeheeeeeeeeeheea
    edaeEeeeeeeeaeea
    eeeeeeeeeeeeeeea
    eeeeaaaaaaaeeeea
    eeeea4a0a4aeeeea
    eeeea4a4a4aeeeea
    eeeeaaaaaaaeeeea
    eeeehhhhhhheeeea
    eeedeEdeeeeeeeea
    eeeeeeeeEEeeeeea
    eeheeddeeeeeheea
    eEaeeeeeeeeeaeea
    eeeeeeeeeeeeeeea
    aaaaaaaaaaaaaaaa
  </Sprite>
  <Sprite id="foundry-ground-5" palette="base foundry">
    hhhhhhhhhhhhhhEa
    EEEEEEEEEEEEEEEa
    EEhEEEEEEEEEhEEa
    EEaEEEEEEEEEaEEa
    EEEEEEEEEEEEEEEa
    EEEEEaEEdEEEEEEa
    EEEEEEaaEEEEEEEa
    EEEEEEda0aEEEEEa
    EEEEEEEEE4aEEEEa
    EEEEEEEEEEaEEEEa
    EEEEEEEEEEEEEEEa
    EEEEEEEEEEEEEEEa
    EEhEEEEEEEEEhEEa
    EEadEEEEEEEEaEEa
    EEEEEEEEEEEEEEEa
    aaaaaaaaaaaaaaaa
  </Sprite>
  <Sprite id="foundry-top-1" palette="base foundry">
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    JJJJJjjjjjjjjjjJ
    jjjjjJjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjJJJjjj
    JJjjjjjjjjJJjjjJ
    jjjjjjjjjjjjJJjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjJjjjjjj
    jjjJJjjjjjjJjJJj
    jjjjjjjjjjjjjjJj
  </Sprite>
  <Sprite id="foundry-top-2" palette="base foundry">
    jjJJjjjjjjjjjjjj
    jjjjjjjjjjjjjjJJ
    jjjjjjjjjjJJJjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjJjjjjjjjjjjjj
    jjjJJJjjjjjjjjjj
    jjjjjjjJJjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjJjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjJJJjjjjjjjjjj
    jjJJjjjjjjJJjjjj
    jjJjjjjjJJjjjjjj
    jjjjjJjjjjjjjjjj
  </Sprite>
  <Sprite id="foundry-face-1" palette="base foundry">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    DDDDDDZzDDDDDDZz
    AAAAAAZzAAAAAAZz
    ADAAADZzADAAADZz
    AzAAAzZzAzAAAzZz
    AAAAAAZzAAAAAAZz
    AAAAAAZzAAAAAAZz
    AAAAAAZzAAAAAAZz
    AAAAAAZzAAAAAAZz
    ADAAADZzADAAADZz
    AzA5AzZz5zAAAzZz
    ZZZZZZZzZZZZZZZz
    zzzzzzzzzzzzzzzz
  </Sprite>
  <Sprite id="foundry-face-2" palette="base foundry">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    DDDDDDZzDDDDDDZz
    AAAAAAZzAAAAAAZz
    ADAAADZzADAAADZz
    AzAAAzZzAzAAAzZz
    AAAAAAZzAAAAAAZz
    AAAAAAZzAAAAAAZz
    AAAAAAZzAAAAAAZz
    AAAA5AZzAAAAAAZz
    ADAAADZzADA5ADZz
    AzAAAzZzAzAAAzZz
    ZZZZZZZzZZZZZZZz
    zzzzzzzzzzzzzzzz
  </Sprite>
  <Sprite id="foundry-face-3" palette="base foundry">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    DDDDDDZzDDDDDDZz
    AAAAAAZzAAAAAAZz
    ADAAAkkkkkkAADZz
    AzAAk4k44k4kAzZz
    AA5k40k00k04kAZz
    AAAk0okookO0kAZz
    AAAkoOkYYkOokAZz
    AAAkOYkYYkYOkAZz
    ADADDDDDDDDDDDZz
    AzAAAzZzAzAAAzZz
    ZZZZZZZzZZZZZZZz
    zzzzzzzzzzzzzzzz
  </Sprite>
  <Sprite id="foundry-face-4" palette="base foundry">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    DDDDDDZzDDDDDDZz
    AAAAAAZzAAAAAAZz
    ADAAADZzADAAADZz
    AzAAAzZzAzAAAzZz
    ABAAAAZzAAAAAABz
    bbbbbbbbbbbbbbbb
    5b555555555555b5
    zzzzzzzzzzzzzzzz
    AD5AADZzADAAADZz
    AzAAAzZzAzAAAzZz
    ZZZZZZZzZZZZZZZz
    zzzzzzzzzzzzzzzz
  </Sprite>
  <Sprite id="foundry-face-5" palette="base foundry">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    DDDDDDZzDDDDDDZz
    AAAAAAZzAAAAAAZz
    ADAAADrrrDAAADZz
    AzAAArZ4ArAA5zZz
    ABAAAr4y4rAAAABz
    bbbbbrb4brbbbbbb
    5b5555rrr55555b5
    zzzzzzzzzzzzzzzz
    AD5AADZzADAAADZz
    AzAAAzZzAzAAAzZz
    ZZZZZZZzZZZZZZZz
    zzzzzzzzzzzzzzzz
  </Sprite>
  <Sprite id="foundry-edging" palette="base foundry">
    vvVVvvvqvvVVVvvq
    vVvVVvvqvvVVVvvq
    vvqvvqvqvvqvvqvq
    vvvvvvvqvVvvvvvq
    vvvvVvvqvvvvvvvq
    vVVvvvvqvvvvvvvq
    vvvvvvVqVvvvvvvq
    vvvvVvVqVvvvvvvq
    VvVVVVvqVVVvvvvq
    vvvvvvvqvvvvvvVq
    vvqvvqVqvvqVvqvq
    vvvvvvvqvvvvVvvq
    vvvvvvvqvvvvvvvq
    vVVVvvvqvvvVVVvq
    vvVVvvvqvVVVVVvq
    vvVVvvvqvVvvvvvq
  </Sprite>
  <Sprite id="foundry-stairs" extends="plain-stairs" palette="base foundry"/>
  <Sprite id="foundry-stairs-shut" extends="plain-stairs-shut" palette="base foundry"/>
</Content>
