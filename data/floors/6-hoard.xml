<?xml version="1.0" encoding="UTF-8"?>
<!-- The Hoard: floors 26 to 30, one profile each. Items are dealt by their own rarity and floors, so none is
     listed here. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Profile id="floor-26" floor="26" name="The Hoard" tileset="hoard" width="42" height="27">
    <Lore>Gold to the ankles, and nearly all of it nailed down.</Lore>
    <Layout style="halls" pillars="statue"/>
    <Patches terrain="gold-heap" count="4-5" size="2-5" shore="coins"/>
    <Loops/>
    <Patches terrain="coins" count="3" size="8-14"/>
    <Scatter terrain="brazier" count="4" at="walls"/>
    <Prefabs tag="guarded"/>
    <Prefabs tag="scenery"/>
    <Prefabs tag="shrine" count="0-1"/>
    <Monsters count="6-8">
      <Spawn id="coin-swarm" weight="3"/>
      <Spawn id="kobold-auditor" weight="3"/>
      <Spawn id="fallen-looter" weight="2"/>
      <Spawn id="barrow-knight"/>
    </Monsters>
    <Pickups count="2-3"><Spawn id="large-potion" weight="2"/><Spawn id="elixir"/><Spawn id="ironcap"/></Pickups>
    <Treasures count="2-3"><Spawn id="gemstone"/><Spawn id="gold-idol"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="2"/>
    <Consumables count="1"/>
    <Rarities common="30" uncommon="34" rare="24" legendary="10"/>
  </Profile>

  <Profile id="floor-27" floor="27" name="The Hoard" tileset="hoard" width="42" height="27">
    <Layout style="prefabs"/>
    <Patches terrain="gold-heap" count="4-5" size="2-5" shore="coins"/>
    <Loops/>
    <Doors terrain="door" share="50%"/>
    <Scatter terrain="rune" count="5-7"/>
    <Prefabs tag="vault"/>
    <Monsters count="4-6">
      <Spawn id="coin-swarm" weight="3"/>
      <Spawn id="fallen-looter" weight="2"/>
      <Spawn id="gilded-sentinel" weight="3"/>
    </Monsters>
    <Monsters count="3" pack="3"><Spawn id="kobold-auditor" leads="true"/><Spawn id="kobold-bailiff"/></Monsters>
    <Monsters count="1" aside="true"><Spawn id="jewelled-eye"/></Monsters>
    <Monsters count="1" aside="true"><Spawn id="unransomed-princess"/></Monsters>
    <Pickups count="2-3"><Spawn id="large-potion" weight="2"/><Spawn id="elixir"/><Spawn id="ironcap"/></Pickups>
    <Treasures count="2-3"><Spawn id="gemstone"/><Spawn id="gold-idol"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="1"/>
    <Consumables count="1"/>
    <Rarities common="29" uncommon="34" rare="24" legendary="11"/>
    <Shop tag="shop" common="200" uncommon="280" rare="400" legendary="600"/>
  </Profile>

  <Profile id="floor-28" floor="28" name="The Hoard" tileset="hoard" width="43" height="27">
    <Layout style="caves"/>
    <Patches terrain="gold-heap" count="8-10" size="3-7" shore="coins"/>
    <Loops/>
    <Scatter terrain="statue" count="4-6" at="open"/>
    <Scatter terrain="rune" count="3"/>
    <Prefabs tag="ambush"/>
    <Prefabs tag="shrine"/>
    <Prefabs tag="scenery"/>
    <Monsters count="5-7">
      <Spawn id="coin-swarm" weight="2"/>
      <Spawn id="kobold-auditor" weight="2"/>
      <Spawn id="kobold-bailiff"/>
      <Spawn id="gilded-sentinel" weight="2"/>
      <Spawn id="ruby-drake" weight="3"/>
    </Monsters>
    <Monsters count="1"><Spawn id="rival-adventurer"/></Monsters>
    <Monsters count="1-2" pack="1" aside="true"><Spawn id="drake-egg"/></Monsters>
    <Pickups count="2-3"><Spawn id="large-potion" weight="2"/><Spawn id="elixir"/><Spawn id="ironcap"/></Pickups>
    <Treasures count="2-3"><Spawn id="gemstone"/><Spawn id="gold-idol"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="2"/>
    <Consumables count="1"/>
    <Rarities common="28" uncommon="34" rare="25" legendary="11"/>
  </Profile>

  <Profile id="floor-29" floor="29" name="The Hoard" tileset="hoard" width="43" height="28">
    <Layout style="halls" pillars="statue"/>
    <River terrain="chasm" width="2" shore="coins" bridge="bridge"/>
    <Patches terrain="gold-heap" count="4-5" size="2-5" shore="coins"/>
    <Loops bridge="bridge"/>
    <Scatter terrain="rune" count="5-7"/>
    <Prefabs tag="vault"/>
    <Prefabs tag="prize"/>
    <Prefabs tag="shrine"/>
    <Monsters count="3-5">
      <Spawn id="coin-swarm"/>
      <Spawn id="fallen-looter" weight="2"/>
      <Spawn id="gilded-sentinel" weight="2"/>
      <Spawn id="ruby-drake" weight="2"/>
    </Monsters>
    <Monsters count="3" pack="3">
      <Spawn id="kobold-actuary" leads="true"/>
      <Spawn id="kobold-bailiff"/>
      <Spawn id="kobold-auditor"/>
    </Monsters>
    <Monsters count="1-2" pack="1" aside="true"><Spawn id="mimic"/></Monsters>
    <Monsters count="1" aside="true"><Spawn id="jewelled-eye"/></Monsters>
    <Pickups count="2-3"><Spawn id="large-potion" weight="2"/><Spawn id="elixir"/><Spawn id="ironcap"/></Pickups>
    <Treasures count="2-3"><Spawn id="gemstone"/><Spawn id="gold-idol"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="1"/>
    <Consumables count="1"/>
    <Rarities common="27" uncommon="34" rare="25" legendary="11"/>
  </Profile>

  <Profile id="floor-30" floor="30" name="The Hoard" tileset="hoard" width="44" height="28">
    <Lore>The pipe ends here. Something very large is lying on the leak.</Lore>
    <Layout style="caves"/>
    <Patches terrain="gold-heap" count="8-10" size="3-7" shore="coins"/>
    <Loops/>
    <Scatter terrain="brazier" count="4-6" at="walls"/>
    <Prefabs tag="shrine"/>
    <Monsters count="4-6">
      <Spawn id="coin-swarm"/>
      <Spawn id="fallen-looter"/>
      <Spawn id="gilded-sentinel"/>
      <Spawn id="ruby-drake"/>
      <Spawn id="kobold-bailiff"/>
    </Monsters>
    <Monsters count="1"><Spawn id="lamp-djinn"/></Monsters>
    <Monsters count="1" aside="true"><Spawn id="mimic"/></Monsters>
    <Pickups count="2-3"><Spawn id="large-potion" weight="2"/><Spawn id="elixir"/><Spawn id="ironcap"/></Pickups>
    <Treasures count="2-3"><Spawn id="gemstone"/><Spawn id="gold-idol"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Chests count="1"><Spawn id="reliquary"/></Chests>
    <Items count="2"/>
    <Consumables count="1"/>
    <Rarities common="26" uncommon="35" rare="26" legendary="12"/>
    <Shop tag="shop" common="250" uncommon="350" rare="500" legendary="750"/>
    <Boss id="hoard-dragon" arena="dragons-bed"/>
  </Profile>
</Content>
