<?xml version="1.0" encoding="UTF-8"?>
<!-- Tiles: gold and dark marble. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../overladen.xsd">
  <Palette id="hoard">
    <!-- ground -->
    <Ink key="a" color="#15111e"/><Ink key="d" color="#231d30"/><Ink key="e" color="#282136"/><Ink key="E" color="#2e263d"/><Ink key="h" color="#3d3250"/>
    <!-- wall tops -->
    <Ink key="j" color="#0f0b16"/><Ink key="J" color="#181122"/>
    <!-- edging -->
    <Ink key="q" color="#7a5220"/><Ink key="v" color="#b3822b"/><Ink key="V" color="#d6a83f"/>
    <!-- wall faces -->
    <Ink key="z" color="#150f20"/><Ink key="Z" color="#2e2244"/><Ink key="A" color="#3d2e58"/><Ink key="D" color="#574378"/>
  </Palette>
  <Sprite id="hoard-ground-1" palette="base hoard">
    EEEEEEEEdddddddd
    eeEEEEEEdddddddd
    EEeeEEEEddddeedd
    EEEEEEEEdddddddd
    EEEEEEEEdddddddd
    EEEEEEEEdddddddd
    EEEEEEEEdddddddd
    EEEEEEEEeddddddd
    ddddddddeEEEEEEE
    ddddddddEEEEEEEE
    ddddddddEEEEEEEE
    deddddddEEEEEEEE
    ddddddddEEEEEEEE
    ddddddddEEEEEEEE
    ddddddddEEEeeeEE
    deeeddddEEEEEEee
  </Sprite>
  <Sprite id="hoard-ground-2" palette="base hoard">
    EEEEEEEedddddddd
    EEEEEEEEdddddddd
    eEEEEEEEddddeedd
    EEEEEEEEdddddddd
    eeEEEEEEdddddddd
    EEEeeeEEeddddddd
    EEEEeeeEdddddddd
    EEEEEEEEdddddddd
    ddddddddEEEEEEEE
    ddddddddEEEEEEEE
    ddddddddEEEEEEEE
    ddddddddEEEEEEEE
    dddeeeddEEEEEEEe
    ddddddddEEEEEEEE
    ddddddddEEEEEeee
    ddddddeeEEEEEEEE
  </Sprite>
  <Sprite id="hoard-ground-3" palette="base hoard">
    EEEEEEEEdddddddd
    EhEEEEEEdddddddd
    eehEEEEEddeeeddd
    EEhhEEEEdddddddd
    eEEEhEEEdddddddd
    EEEEEhEEddddeeed
    EEEEEEEEdddddddd
    EEEEEEEEdddddddd
    ddddddddEEEEEEEE
    ddddedddEEEEEEEE
    ddddddddEEEEEEEE
    ddddddddEeeEEEEE
    ddddddddEEEeeEEE
    dddeddddEEEEEEEE
    ddddddddEEEEEEEE
    ddddddddEEEEEEEE
  </Sprite>
  <Sprite id="hoard-ground-4" palette="base hoard">
    EEEEEEEEdddddddd
    EEEEEEEEdddddddd
    EeeEEEEEdddddddd
    EEEEEEeeddq3dddd
    EEEEEEEEddaaeddd
    EEEEEEEEdddddddd
    EEEEEEEEddddddde
    EEEEEEEEdddddddd
    ddddddddEEEEEEEe
    ddddddddEEEEEEEE
    ddddddddEEEEEEEE
    ddddddddEEEEEEEE
    ddddddddEEEEEEEE
    eeedddddEEEEEEEe
    ddeeddddEEEEEEEE
    ddddeeedEEEEEEEE
  </Sprite>
  <Sprite id="hoard-ground-5" palette="base hoard">
    EEEEEEEEdddddddd
    EEEEEEeEdddddddd
    EEEEEEEEdddddddd
    EEEEEEEEdddddddd
    EEEEEEEEdddddddd
    EEEEEEEEdeeddddd
    EEEEEEEEdddddddd
    EEEEEEEeddeedddd
    ddddddddEEEEEEEE
    dd3qddddEEEEEEEE
    ddaaddqdEEEEEEEE
    ddddddadEEEEEEEE
    ddddddddEEeEEEEE
    ddddddddEEEEEEEE
    ddddddddEEEEEEEE
    dddddddeEEEEEEEe
  </Sprite>
  <Sprite id="hoard-top-1" palette="base hoard">
    jjjjjjjjjjjjjjjj
    JjjjjjjjjjjjjjjJ
    JJjjjJJJjjjjjJJj
    jjjjjjjJJjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjJJjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjJjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjJJJjjjjjjjjj
    jjjjjjjjjjjJJJjj
    jjJJJJJjJjjjjJJJ
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjJJjjj
  </Sprite>
  <Sprite id="hoard-top-2" palette="base hoard">
    jjJjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jjjjjjjjjjjjjjjj
    jJJJjjjjjjjjjjjj
    jjjjjjjjjJjjjjjj
    jjjJJJjjjjjjjjjj
    jjJJjjjjjjjjjjjj
    jjjJjjjJjjjjjjjj
    jjjjjjjjjjjjjjJJ
    jjjjjjjjjjjjjJjJ
    jjjjjjjjjjjjjjjj
    jjjjjjjjjJJjjjjj
    jjjjjjjjjjjjJJjj
    jjjJJJjjjjjjjjjj
    jjjjjjjjjjJjjjjj
  </Sprite>
  <Sprite id="hoard-face-1" palette="base hoard">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    DDDDDDDDDDDDDDZz
    AAAAAAAAAAAAAAZz
    AAAAAADZZAAAAAZz
    AAAAAAADZAAAAAZz
    AAAAAAADDAAAAAZz
    AAAAAAAAADAAAAZz
    AAAAAAAAAAAAAAZz
    AAAAAAAAAAAAAAZz
    ZZZZZZZZZZZZZZZz
    zzzzzzzzzzzzzzzz
    vvvvvvvvvvvvvvvv
    qqqqqqqqqqqqqqqq
  </Sprite>
  <Sprite id="hoard-face-2" palette="base hoard">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    DDDDDDDDDDDDDDZz
    AAAAAAAAAAAAAAZz
    AAAADAAAAAAAAAZz
    AAAAADAAAAAAAAZz
    AAAZADDZZAAAAAZz
    AAZAAAADAAAAAAZz
    AAAAAAAAAAAAAAZz
    AAAAAAAAAAAAAAZz
    ZZZZZZZZZZZZZZZz
    zzzzzzzzzzzzzzzz
    vvvvvvvvvvvvvvvv
    qqqqqqqqqqqqqqqq
  </Sprite>
  <Sprite id="hoard-face-3" palette="base hoard">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    DDDDDVVVVvqDDDZz
    AAAAAAVvvqZAAAZz
    AAAADADDAZAAAAZz
    AAAAADDDAZZAZZZz
    AAAAADDDAZAAAAZz
    ZZAAAADDAZAAAAZz
    AAAAAADDAZAAAAZz
    AAAAAADDAZAAAAZz
    ZZZZZZDDAZZZZZZz
    zzzzzzVvvqzzzzzz
    vvvvvVVVVvqvvvvv
    qqqqqqqqqqqqqqqq
  </Sprite>
  <Sprite id="hoard-face-4" palette="base hoard">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    DDDD3yyyyyy3DDZz
    AZAAArrrrr4AAAZz
    AAAAZrrrrr4AZZZz
    AAAZZryrry4AAAZz
    AAAAAryyyy4AAAZz
    AAAAZrrrrr4AAAZz
    AAAAArrrrr4AAAZz
    AAAAArrAA44AAAZz
    ZZZZZrZZZZ4ZZZZz
    zzzzzzzzzzzzzzzz
    vvvvvvvvvvvvvvvv
    qqqqqqqqqqqqqqqq
  </Sprite>
  <Sprite id="hoard-face-5" palette="base hoard">
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    zzzzzzzzzzzzzzzz
    DDDDDDDDDDDDDDZz
    AAAAAAAAAZAZZZZz
    AAAAADAAAAAAAAZz
    AAAAAADAAAAAAAZz
    AAAAAADDZAAAAAZz
    AAAAAAAADAAAAAZz
    AAAAAAAYyAAAAAZz
    AAAAZyYy3yAAAAZz
    ZZZZYy3yrYyZZZZz
    zzzy3yYy3y3yzzzz
    vvYy3y3yuy3y3vvv
    qq3333333333333q
  </Sprite>
  <Sprite id="hoard-edging" palette="base hoard">
    VvvvVvvvVvvvVvvv
    vvvVvvvVvvvVvvvV
    vvqvvvqvvvqvvvqv
    vVvvvVvvvVvvvVvv
    VvvvVvvvVvvvVvvv
    vvvVvvvVvvvVvvvV
    vvqvvvqvvvqvvvqv
    vVvvvVvvvVvvvVvv
    VvvvVvvvVvvvVvvv
    vvvVvvvVvvvVvvvV
    vvqvvvqvvvqvvvqv
    vVvvvVvvvVvvvVvv
    VvvvVvvvVvvvVvvv
    vvvVvvvVvvvVvvvV
    vvqvvvqvvvqvvvqv
    vVvvvVvvvVvvvVvv
  </Sprite>
  <Sprite id="hoard-stairs" extends="plain-stairs" palette="base hoard"/>
  <Sprite id="hoard-stairs-shut" extends="plain-stairs-shut" palette="base hoard"/>
</Content>
