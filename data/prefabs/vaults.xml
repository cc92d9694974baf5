<?xml version="1.0" encoding="UTF-8"?>
<!-- Vaults. Each holds an item behind a lock, whose key lies elsewhere on the floor. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Prefab id="strongroom" tags="vault prize" key="key">
    <Map>
      #####
      #$I.#
      ##L##
      .....
    </Map>
    <Mark at="$" holds="treasure"/>
    <Mark at="I" holds="item" rarity="rare"/>
    <Mark at="L" terrain="locked-door"/>
  </Prefab>

  <Prefab id="barred-cell" tags="vault prize" key="key">
    <Map>
      #####
      #i.?#
      #|L|#
      .....
    </Map>
    <Mark at="i" holds="item"/>
    <Mark at="?" holds="consumable"/>
    <Mark at="|" terrain="bars"/>
    <Mark at="L" terrain="locked-door"/>
  </Prefab>

  <Prefab id="counting-room" tags="vault prize" floors="6-30" key="key">
    <Map>
      ######
      #$.i##
      #...L.
      #$.!##
      ######
    </Map>
    <Mark at="$" holds="treasure"/>
    <Mark at="i" holds="item"/>
    <Mark at="L" terrain="locked-door"/>
    <Mark at="!" holds="pickup"/>
  </Prefab>

  <Prefab id="wine-vault" tags="vault prize" floors="1-5" weight="4" key="key">
    <Map>
      #######
      #0!.i0#
      #0...0#
      ###L###
      0.....0
    </Map>
    <Mark at="0" terrain="barrel"/>
    <Mark at="!" holds="pickup"/>
    <Mark at="i" holds="item"/>
    <Mark at="L" terrain="locked-door"/>
  </Prefab>

  <Prefab id="restricted-section" tags="vault prize" floors="6-10" weight="4" key="key">
    <Map>
      #######
      #H?.iH#
      #H,,,H#
      #||L||#
      .,...,.
    </Map>
    <Mark at="H" terrain="shelf"/>
    <Mark at="?" holds="consumable"/>
    <Mark at="i" holds="item"/>
    <Mark at="," terrain="loose-pages"/>
    <Mark at="|" terrain="bars"/>
    <Mark at="L" terrain="locked-door"/>
  </Prefab>

  <Prefab id="root-cellar" tags="vault prize" floors="11-15" weight="4" key="key">
    <Map>
      ######
      #*i*##
      #!**Lv
      #T?T#v
      ######
    </Map>
    <Mark at="*" terrain="glowmoss"/>
    <Mark at="i" holds="item"/>
    <Mark at="!" holds="pickup"/>
    <Mark at="L" terrain="locked-door"/>
    <Mark at="v" terrain="tall-grass"/>
    <Mark at="T" terrain="giant-mushroom"/>
    <Mark at="?" holds="consumable"/>
  </Prefab>

  <Prefab id="tool-cage" tags="vault prize" floors="16-20" weight="4" key="key">
    <Map>
      .......
      .|||||.
      .|i.?|.
      .||L||.
      .......
    </Map>
    <Mark at="|" terrain="bars"/>
    <Mark at="i" holds="item"/>
    <Mark at="?" holds="consumable"/>
    <Mark at="L" terrain="locked-door"/>
  </Prefab>

  <Prefab id="family-tomb" tags="vault prize" floors="21-25" weight="4" key="key">
    <Map>
      #######
      #U.I.U#
      #U;.;U#
      ###L###
      f.....f
    </Map>
    <Mark at="U" terrain="sarcophagus"/>
    <Mark at="I" holds="item" rarity="rare"/>
    <Mark at=";" terrain="bones"/>
    <Mark at="L" terrain="locked-door"/>
    <Mark at="f" terrain="brazier"/>
  </Prefab>

  <Prefab id="inner-treasury" tags="vault prize" floors="26-30" weight="4" key="key">
    <Map>
      #######
      #G$I$G#
      #ccccc#
      ###L###
      Y.ttt.Y
    </Map>
    <Mark at="G" terrain="gold-heap"/>
    <Mark at="$" holds="treasure"/>
    <Mark at="I" holds="item" rarity="rare"/>
    <Mark at="c" terrain="coins"/>
    <Mark at="L" terrain="locked-door"/>
    <Mark at="Y" terrain="statue"/>
    <Mark at="t" terrain="carpet"/>
  </Prefab>

  <Prefab id="two-cells" tags="vault prize" floors="8-30" key="key">
    <Map>
      #######
      #i.#m$#
      #|L#L|#
      .......
    </Map>
    <Mark at="i" holds="item"/>
    <Mark at="m" holds="monster"/>
    <Mark at="$" holds="treasure"/>
    <Mark at="|" terrain="bars"/>
    <Mark at="L" terrain="locked-door"/>
  </Prefab>
</Content>
