<?xml version="1.0" encoding="UTF-8"?>
<!-- Shrines. Each offers a bargain, once. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Prefab id="wayside-shrine" tags="shrine">
    <Map>
      Y.Y
      .A.
      ...
    </Map>
    <Mark at="Y" terrain="statue"/>
    <Mark at="A" pickup="blood-altar stone-altar wind-altar dice-altar hearth-altar"/>
  </Prefab>

  <Prefab id="two-faiths" tags="shrine" floors="4-30">
    <Map>
      f.#.f
      .1#2.
      .....
    </Map>
    <Mark at="f" terrain="brazier"/>
    <Mark at="1" pickup="blood-altar"/>
    <Mark at="2" pickup="stone-altar"/>
  </Prefab>

  <Prefab id="crossroads-altars" tags="shrine" floors="8-30">
    <Map>
      #.3.#
      .....
      4.Y.5
      .....
      #...#
    </Map>
    <Mark at="3" pickup="wind-altar"/>
    <Mark at="4" pickup="dice-altar"/>
    <Mark at="Y" terrain="statue"/>
    <Mark at="5" pickup="hearth-altar"/>
  </Prefab>

  <Prefab id="old-well" tags="shrine" floors="2-15">
    <Map>
      .~~~.
      ~~6~~
      .~~~.
    </Map>
    <Mark at="~" terrain="shallows"/>
    <Mark at="6" pickup="wishing-well"/>
  </Prefab>

  <Prefab id="chapel" tags="shrine">
    <Map>
      ##7##
      #f_f#
      #.t.#
      ..t..
    </Map>
    <Mark at="7" pickup="healing-font"/>
    <Mark at="f" terrain="brazier"/>
    <Mark at="_" terrain="dais"/>
    <Mark at="t" terrain="carpet"/>
  </Prefab>

  <Prefab id="pawnbrokers-niche" tags="shrine" floors="2-24">
    <Map>
      #9#
      |.|
      ...
    </Map>
    <Mark at="9" pickup="pawn-altar"/>
    <Mark at="|" terrain="bars"/>
  </Prefab>

  <Prefab id="gamblers-corner" tags="shrine" floors="1-5" weight="4">
    <Map>
      0.40
      ....
      0..0
    </Map>
    <Mark at="0" terrain="barrel"/>
    <Mark at="4" pickup="dice-altar"/>
  </Prefab>

  <Prefab id="scrying-room" tags="shrine" floors="6-10" weight="4">
    <Map>
      H===H
      =~s~=
      H~~~H
      ,,,,,
    </Map>
    <Mark at="H" terrain="shelf"/>
    <Mark at="=" terrain="deep-water"/>
    <Mark at="~" terrain="shallows"/>
    <Mark at="s" pickup="scrying-pool"/>
    <Mark at="," terrain="loose-pages"/>
  </Prefab>

  <Prefab id="mossy-altar" tags="shrine" floors="11-15" weight="4">
    <Map>
      TT*TT
      T*5*T
      v***v
    </Map>
    <Mark at="T" terrain="giant-mushroom"/>
    <Mark at="*" terrain="glowmoss"/>
    <Mark at="5" pickup="hearth-altar"/>
    <Mark at="v" terrain="tall-grass"/>
  </Prefab>

  <Prefab id="smiths-shrine" tags="shrine" floors="16-20" weight="4">
    <Map>
      %a8a%
      %...%
      ..1..
    </Map>
    <Mark at="%" terrain="lava"/>
    <Mark at="a" terrain="anvil"/>
    <Mark at="8" pickup="grindstone"/>
    <Mark at="1" pickup="blood-altar"/>
  </Prefab>

  <Prefab id="martyrs-ledge" tags="shrine" floors="21-25" weight="4">
    <Map>
      XX1XX
      XX_XX
      ;.-.;
      2...7
    </Map>
    <Mark at="X" terrain="chasm"/>
    <Mark at="1" pickup="blood-altar"/>
    <Mark at="_" terrain="dais"/>
    <Mark at=";" terrain="bones"/>
    <Mark at="-" terrain="ice"/>
    <Mark at="2" pickup="stone-altar"/>
    <Mark at="7" pickup="healing-font"/>
  </Prefab>

  <Prefab id="altar-of-avarice" tags="shrine" floors="26-30" weight="4">
    <Map>
      G6.8G
      cc_cc
      Yc.cY
    </Map>
    <Mark at="G" terrain="gold-heap"/>
    <Mark at="6" pickup="wishing-well"/>
    <Mark at="8" pickup="grindstone"/>
    <Mark at="c" terrain="coins"/>
    <Mark at="_" terrain="dais"/>
    <Mark at="Y" terrain="statue"/>
  </Prefab>
</Content>
