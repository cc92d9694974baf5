<?xml version="1.0" encoding="UTF-8"?>
<!-- The Hoard: floors 26 to 30, one profile each. Items are dealt by their own rarity and floors, so none is
     listed here. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Profile id="floor-26" floor="26" name="The Hoard" tileset="hoard" width="42" height="27">
    <Lore>Gold to the ankles, and nearly all of it nailed down.</Lore>
    <Layout style="caves"/>
    <Monsters count="7-9">
      <Spawn id="coin-swarm" weight="3"/>
      <Spawn id="kobold-auditor" weight="3"/>
      <Spawn id="fallen-looter" weight="2"/>
      <Spawn id="crypt-ghoul" weight="2"/>
      <Spawn id="barrow-knight" weight="2"/>
    </Monsters>
    <Pickups count="3-4"><Spawn id="large-potion" weight="2"/><Spawn id="elixir"/><Spawn id="ironcap"/></Pickups>
    <Treasures count="2-3"><Spawn id="gemstone"/><Spawn id="gold-idol"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="2"/>
    <Rarities common="30" uncommon="34" rare="24" legendary="10"/>
  </Profile>

  <Profile id="floor-27" floor="27" name="The Hoard" tileset="hoard" width="42" height="27">
    <Layout style="rooms"/>
    <Monsters count="8-10">
      <Spawn id="coin-swarm" weight="3"/>
      <Spawn id="kobold-auditor" weight="3"/>
      <Spawn id="fallen-looter" weight="2"/>
      <Spawn id="gilded-sentinel"/>
    </Monsters>
    <Pickups count="3-4"><Spawn id="large-potion" weight="2"/><Spawn id="elixir"/><Spawn id="ironcap"/></Pickups>
    <Treasures count="2-3"><Spawn id="gemstone"/><Spawn id="gold-idol"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="1"/>
    <Rarities common="29" uncommon="34" rare="24" legendary="11"/>
    <Shop common="150" uncommon="210" rare="300" legendary="450"/>
  </Profile>

  <Profile id="floor-28" floor="28" name="The Hoard" tileset="hoard" width="43" height="27">
    <Layout style="caves"/>
    <Monsters count="8-10">
      <Spawn id="coin-swarm" weight="2"/>
      <Spawn id="kobold-auditor" weight="2"/>
      <Spawn id="fallen-looter" weight="3"/>
      <Spawn id="gilded-sentinel" weight="2"/>
      <Spawn id="ruby-drake" weight="2"/>
    </Monsters>
    <Pickups count="3-4"><Spawn id="large-potion" weight="2"/><Spawn id="elixir"/><Spawn id="ironcap"/></Pickups>
    <Treasures count="2-3"><Spawn id="gemstone"/><Spawn id="gold-idol"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="2"/>
    <Rarities common="28" uncommon="34" rare="25" legendary="11"/>
  </Profile>

  <Profile id="floor-29" floor="29" name="The Hoard" tileset="hoard" width="43" height="28">
    <Layout style="rooms"/>
    <Monsters count="9-11">
      <Spawn id="coin-swarm"/>
      <Spawn id="kobold-auditor"/>
      <Spawn id="fallen-looter" weight="2"/>
      <Spawn id="gilded-sentinel" weight="2"/>
      <Spawn id="ruby-drake" weight="2"/>
      <Spawn id="mimic" weight="2"/>
    </Monsters>
    <Pickups count="3-4"><Spawn id="large-potion" weight="2"/><Spawn id="elixir"/><Spawn id="ironcap"/></Pickups>
    <Treasures count="2-3"><Spawn id="gemstone"/><Spawn id="gold-idol"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="2"/>
    <Rarities common="27" uncommon="34" rare="25" legendary="11"/>
  </Profile>

  <Profile id="floor-30" floor="30" name="The Hoard" tileset="hoard" width="44" height="28">
    <Lore>The pipe ends here. Something very large is lying on the leak.</Lore>
    <Layout style="caves"/>
    <Monsters count="6-8">
      <Spawn id="coin-swarm"/>
      <Spawn id="kobold-auditor"/>
      <Spawn id="fallen-looter"/>
      <Spawn id="gilded-sentinel"/>
      <Spawn id="ruby-drake"/>
      <Spawn id="mimic"/>
    </Monsters>
    <Pickups count="3-4"><Spawn id="large-potion" weight="2"/><Spawn id="elixir"/><Spawn id="ironcap"/></Pickups>
    <Treasures count="2-3"><Spawn id="gemstone"/><Spawn id="gold-idol"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Chests count="1"><Spawn id="reliquary"/></Chests>
    <Items count="1"/>
    <Rarities common="26" uncommon="35" rare="26" legendary="12"/>
    <Boss id="hoard-dragon"/>
  </Profile>
</Content>
