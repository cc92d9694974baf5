<?xml version="1.0" encoding="UTF-8"?>
<!-- Ambushes. An item lies in view, and those who watch it do not. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Prefab id="side-closets" tags="ambush prize" floors="3-30">
    <Map>
      ###.###
      m+...+m
      ###i###
      #######
    </Map>
    <Mark at="m" holds="monster"/>
    <Mark at="+" terrain="door"/>
    <Mark at="i" holds="item"/>
  </Prefab>

  <Prefab id="behind-the-pillars" tags="ambush prize">
    <Map>
      m#...#m
      .#.i.#.
      .......
      .#...#.
    </Map>
    <Mark at="m" holds="monster"/>
    <Mark at="i" holds="item"/>
  </Prefab>

  <Prefab id="dead-end" tags="ambush prize">
    <Map>
      #######
      #m#i#m#
      #.....#
      ###+###
      .......
    </Map>
    <Mark at="m" holds="monster"/>
    <Mark at="i" holds="item"/>
    <Mark at="+" terrain="door"/>
  </Prefab>

  <Prefab id="barrel-party" tags="ambush prize" floors="1-5" weight="4">
    <Map>
      0m0.0m0
      0.....0
      ...i...
      00n.n00
    </Map>
    <Mark at="0" terrain="barrel"/>
    <Mark at="m" holds="monster"/>
    <Mark at="i" holds="item"/>
    <Mark at="n" terrain="snare"/>
  </Prefab>

  <Prefab id="between-the-shelves" tags="ambush prize" floors="6-10" weight="4">
    <Map>
      HHHHHHH
      mH.i.Hm
      ,H,,,H,
      ,,,,,,,
    </Map>
    <Mark at="H" terrain="shelf"/>
    <Mark at="m" holds="monster"/>
    <Mark at="i" holds="item"/>
    <Mark at="," terrain="loose-pages"/>
  </Prefab>

  <Prefab id="long-grass" tags="ambush prize" floors="11-15" weight="4">
    <Map>
      .vvvvv.
      vVvvvvv
      vv.i.vv
      vvvvvVv
      .vvvvv.
    </Map>
    <Mark at="v" terrain="tall-grass"/>
    <Mark at="V" holds="monster" terrain="tall-grass"/>
    <Mark at="i" holds="item"/>
  </Prefab>

  <Prefab id="oil-trap" tags="ambush prize" floors="16-20" weight="4">
    <Map>
      #ooooo#
      oo#i#oo
      om#o#mo
      ooooooo
    </Map>
    <Mark at="o" terrain="oil"/>
    <Mark at="i" holds="item"/>
    <Mark at="m" holds="monster"/>
  </Prefab>

  <Prefab id="open-graves" tags="ambush prize" floors="21-25" weight="4">
    <Map>
      UmU.UmU
      .;...;.
      U..i..U
      ;;...;;
    </Map>
    <Mark at="U" terrain="sarcophagus"/>
    <Mark at="m" holds="monster"/>
    <Mark at=";" terrain="bones"/>
    <Mark at="i" holds="item"/>
  </Prefab>

  <Prefab id="gift-horse" tags="ambush prize" floors="26-30" weight="4">
    <Map>
      GmG.GmG
      c.....c
      Gc$i.cG
      GGcccGG
    </Map>
    <Mark at="G" terrain="gold-heap"/>
    <Mark at="m" holds="monster"/>
    <Mark at="c" terrain="coins"/>
    <Mark at="$" holds="treasure"/>
    <Mark at="i" holds="item"/>
  </Prefab>

  <Prefab id="shooting-gallery" tags="ambush prize" floors="11-30">
    <Map>
      m.X.i.X
      ..X...X
      .XXX.XX
      .......
    </Map>
    <Mark at="m" holds="monster"/>
    <Mark at="X" terrain="chasm"/>
    <Mark at="i" holds="item"/>
  </Prefab>
</Content>
