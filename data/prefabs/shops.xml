<?xml version="1.0" encoding="UTF-8"?>
<!-- Shops. The wares are those of the profile's <Shop>. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Prefab id="counter" tags="shop">
    <Map>
      #######
      #w.w.w#
      #ttttt#
      ###+###
      .......
    </Map>
    <Mark at="w" holds="ware"/>
    <Mark at="t" terrain="carpet"/>
    <Mark at="+" terrain="door"/>
  </Prefab>

  <Prefab id="market-stalls" tags="shop">
    <Map>
      w#w#w
      t.t.t
      .....
    </Map>
    <Mark at="w" holds="ware"/>
    <Mark at="t" terrain="carpet"/>
  </Prefab>

  <Prefab id="round-bazaar" tags="shop" floors="6-30">
    <Map>
      ##.w.##
      f.ttt.f
      w.tYt.w
      ..ttt..
    </Map>
    <Mark at="w" holds="ware"/>
    <Mark at="f" terrain="brazier"/>
    <Mark at="t" terrain="carpet"/>
    <Mark at="Y" terrain="statue"/>
  </Prefab>

  <Prefab id="tap-room" tags="shop" floors="1-5" weight="4">
    <Map>
      0000000
      0w.w.w0
      .ttttt.
    </Map>
    <Mark at="0" terrain="barrel"/>
    <Mark at="w" holds="ware"/>
    <Mark at="t" terrain="carpet"/>
  </Prefab>

  <Prefab id="lending-desk" tags="shop" floors="6-10" weight="4">
    <Map>
      HHHHHHH
      Hw,w,wH
      ~ttttt~
    </Map>
    <Mark at="H" terrain="shelf"/>
    <Mark at="w" holds="ware"/>
    <Mark at="," terrain="loose-pages"/>
    <Mark at="~" terrain="shallows"/>
    <Mark at="t" terrain="carpet"/>
  </Prefab>

  <Prefab id="toadstool-market" tags="shop" floors="11-15" weight="4">
    <Map>
      TwT.TwT
      v*****v
      vv*w*vv
    </Map>
    <Mark at="T" terrain="giant-mushroom"/>
    <Mark at="w" holds="ware"/>
    <Mark at="v" terrain="tall-grass"/>
    <Mark at="*" terrain="glowmoss"/>
  </Prefab>

  <Prefab id="company-store" tags="shop" floors="16-20" weight="4">
    <Map>
      awawawa
      .......
      f..t..f
    </Map>
    <Mark at="a" terrain="anvil"/>
    <Mark at="w" holds="ware"/>
    <Mark at="f" terrain="brazier"/>
    <Mark at="t" terrain="carpet"/>
  </Prefab>

  <Prefab id="grave-goods" tags="shop" floors="21-25" weight="4">
    <Map>
      UwUwUwU
      .ttttt.
      f.....f
    </Map>
    <Mark at="U" terrain="sarcophagus"/>
    <Mark at="w" holds="ware"/>
    <Mark at="t" terrain="carpet"/>
    <Mark at="f" terrain="brazier"/>
  </Prefab>

  <Prefab id="gift-shop" tags="shop" floors="26-30" weight="4">
    <Map>
      GGwGG
      wtttw
      ctttc
      Y.t.Y
    </Map>
    <Mark at="G" terrain="gold-heap"/>
    <Mark at="w" holds="ware"/>
    <Mark at="t" terrain="carpet"/>
    <Mark at="c" terrain="coins"/>
    <Mark at="Y" terrain="statue"/>
  </Prefab>
</Content>
