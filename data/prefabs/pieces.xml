<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms for the `prefabs` layout style. They hold only terrain; the floor fills them. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Prefab id="cross-room" piece="true">
    <Map>
      ##...##
      .......
      .......
      ##...##
    </Map>
  </Prefab>

  <Prefab id="ring-room" piece="true">
    <Map>
      .......
      ..###..
      ..###..
      .......
    </Map>
  </Prefab>

  <Prefab id="round-room" piece="true">
    <Map>
      #...#
      .....
      .....
      #...#
    </Map>
  </Prefab>

  <Prefab id="elbow-room" piece="true">
    <Map>
      ...###
      ...###
      ......
      ......
    </Map>
  </Prefab>

  <Prefab id="closet" piece="true">
    <Map>
      ....
      ....
      ....
    </Map>
  </Prefab>

  <Prefab id="twin-rooms" piece="true">
    <Map>
      ...#...
      ...+...
      ...#...
    </Map>
    <Mark at="+" terrain="door"/>
  </Prefab>

  <Prefab id="long-gallery" piece="true">
    <Map>
      .........
      .#.#.#.#.
      .........
    </Map>
  </Prefab>

  <Prefab id="stillroom" piece="true" floors="1-5" weight="3">
    <Map>
      0...0
      .....
      0...0
    </Map>
    <Mark at="0" terrain="barrel"/>
  </Prefab>

  <Prefab id="bottle-racks" piece="true" floors="1-5" weight="3">
    <Map>
      ......
      .0000.
      ......
      .0000.
      ......
    </Map>
    <Mark at="0" terrain="barrel"/>
  </Prefab>

  <Prefab id="carrels" piece="true" floors="6-10" weight="3">
    <Map>
      .H.H.H.
      .H.H.H.
      .......
      ,,...,,
    </Map>
    <Mark at="H" terrain="shelf"/>
    <Mark at="," terrain="loose-pages"/>
  </Prefab>

  <Prefab id="cistern" piece="true" floors="6-10" weight="3">
    <Map>
      .......
      .~===~.
      .~===~.
      .......
    </Map>
    <Mark at="~" terrain="shallows"/>
    <Mark at="=" terrain="deep-water"/>
  </Prefab>

  <Prefab id="machine-shop" piece="true" floors="16-20" weight="3">
    <Map>
      .......
      .a.a.a.
      .......
      o.....o
    </Map>
    <Mark at="a" terrain="anvil"/>
    <Mark at="o" terrain="oil"/>
  </Prefab>

  <Prefab id="slag-channel" piece="true" floors="16-20" weight="3">
    <Map>
      .......
      %%%b%%%
      .......
      .......
    </Map>
    <Mark at="%" terrain="lava"/>
    <Mark at="b" terrain="bridge"/>
  </Prefab>

  <Prefab id="boiler-room" piece="true" floors="16-20" weight="3">
    <Map>
      e....e
      ..##..
      ..##..
      ..##..
      e....e
    </Map>
    <Mark at="e" terrain="vent"/>
  </Prefab>

  <Prefab id="crypt" piece="true" floors="21-25" weight="3">
    <Map>
      U.U.U.U
      .......
      U.U.U.U
    </Map>
    <Mark at="U" terrain="sarcophagus"/>
  </Prefab>

  <Prefab id="side-chapel" piece="true" floors="21-25" weight="3">
    <Map>
      #U.U#
      .....
      ..-..
      #U.U#
    </Map>
    <Mark at="U" terrain="sarcophagus"/>
    <Mark at="-" terrain="ice"/>
  </Prefab>

  <Prefab id="ice-house" piece="true" floors="21-25" weight="3">
    <Map>
      .----.
      --##--
      --##--
      --##--
      .----.
    </Map>
    <Mark at="-" terrain="ice"/>
  </Prefab>

  <Prefab id="bone-pit" piece="true" floors="21-25" weight="3">
    <Map>
      ;.....;
      ..XXX..
      ..XXX..
      ;.....;
    </Map>
    <Mark at=";" terrain="bones"/>
    <Mark at="X" terrain="chasm"/>
  </Prefab>

  <Prefab id="trophy-hall" piece="true" floors="26-30" weight="3">
    <Map>
      Y..Y..Y
      ttttttt
      .......
      Y..Y..Y
    </Map>
    <Mark at="Y" terrain="statue"/>
    <Mark at="t" terrain="carpet"/>
  </Prefab>

  <Prefab id="counting-house" piece="true" floors="26-30" weight="3">
    <Map>
      Gc...cG
      c.....c
      ...G...
      c.....c
      Gc...cG
    </Map>
    <Mark at="G" terrain="gold-heap"/>
    <Mark at="c" terrain="coins"/>
  </Prefab>

  <Prefab id="coffer-room" piece="true" floors="26-30" weight="3">
    <Map>
      Gc..G
      .....
      c...c
    </Map>
    <Mark at="G" terrain="gold-heap"/>
    <Mark at="c" terrain="coins"/>
  </Prefab>
</Content>
