<?xml version="1.0" encoding="UTF-8"?>
<!-- The Fungal Grove: floors 11 to 15, one profile each. Items are dealt by their own rarity and floors, so
     none is listed here. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Profile id="floor-11" floor="11" name="The Fungal Grove" tileset="grove" width="34" height="22">
    <Lore>The air is warm, green and trying to grow on you.</Lore>
    <Layout style="caves"/>
    <Monsters count="5-7">
      <Spawn id="puffball" weight="3"/>
      <Spawn id="capped-brawler" weight="3"/>
      <Spawn id="glow-moth" weight="2"/>
      <Spawn id="ink-squid" weight="2"/>
      <Spawn id="index-crab" weight="2"/>
    </Monsters>
    <Pickups count="3">
      <Spawn id="cheese-wheel"/>
      <Spawn id="large-potion" weight="2"/>
      <Spawn id="ironcap"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gold-sack" weight="3"/><Spawn id="gemstone"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="2"/>
    <Rarities common="45" uncommon="31" rare="16" legendary="5"/>
  </Profile>

  <Profile id="floor-12" floor="12" name="The Fungal Grove" tileset="grove" width="34" height="22">
    <Layout style="caves"/>
    <Monsters count="6-8">
      <Spawn id="puffball" weight="3"/>
      <Spawn id="capped-brawler" weight="3"/>
      <Spawn id="glow-moth" weight="2"/>
      <Spawn id="thorn-creeper"/>
    </Monsters>
    <Pickups count="3">
      <Spawn id="cheese-wheel"/>
      <Spawn id="large-potion" weight="2"/>
      <Spawn id="ironcap"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gold-sack" weight="3"/><Spawn id="gemstone"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="1"/>
    <Rarities common="44" uncommon="32" rare="17" legendary="6"/>
    <Shop common="50" uncommon="70" rare="100" legendary="150"/>
  </Profile>

  <Profile id="floor-13" floor="13" name="The Fungal Grove" tileset="grove" width="35" height="23">
    <Layout style="rooms"/>
    <Monsters count="6-8">
      <Spawn id="puffball" weight="2"/>
      <Spawn id="capped-brawler" weight="2"/>
      <Spawn id="glow-moth" weight="3"/>
      <Spawn id="thorn-creeper" weight="2"/>
      <Spawn id="giant-leech" weight="2"/>
    </Monsters>
    <Pickups count="3">
      <Spawn id="cheese-wheel"/>
      <Spawn id="large-potion" weight="2"/>
      <Spawn id="ironcap"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gold-sack" weight="3"/><Spawn id="gemstone"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="2"/>
    <Rarities common="43" uncommon="32" rare="17" legendary="6"/>
  </Profile>

  <Profile id="floor-14" floor="14" name="The Fungal Grove" tileset="grove" width="35" height="23">
    <Layout style="caves"/>
    <Monsters count="7-9">
      <Spawn id="puffball"/>
      <Spawn id="capped-brawler"/>
      <Spawn id="glow-moth" weight="2"/>
      <Spawn id="thorn-creeper" weight="2"/>
      <Spawn id="giant-leech" weight="2"/>
      <Spawn id="moss-troll" weight="2"/>
    </Monsters>
    <Pickups count="3">
      <Spawn id="cheese-wheel"/>
      <Spawn id="large-potion" weight="2"/>
      <Spawn id="ironcap"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gold-sack" weight="3"/><Spawn id="gemstone"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="2"/>
    <Rarities common="42" uncommon="32" rare="18" legendary="6"/>
  </Profile>

  <Profile id="floor-15" floor="15" name="The Fungal Grove" tileset="grove" width="36" height="23">
    <Lore>Every root runs the same way, like children called to dinner.</Lore>
    <Layout style="caves"/>
    <Monsters count="4-6">
      <Spawn id="puffball"/>
      <Spawn id="capped-brawler"/>
      <Spawn id="glow-moth"/>
      <Spawn id="thorn-creeper"/>
      <Spawn id="giant-leech"/>
      <Spawn id="moss-troll"/>
    </Monsters>
    <Pickups count="3">
      <Spawn id="cheese-wheel"/>
      <Spawn id="large-potion" weight="2"/>
      <Spawn id="ironcap"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gold-sack" weight="3"/><Spawn id="gemstone"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Chests count="1"><Spawn id="reliquary"/></Chests>
    <Items count="1"/>
    <Rarities common="41" uncommon="32" rare="18" legendary="7"/>
    <Shop common="60" uncommon="85" rare="120" legendary="180"/>
    <Boss id="mother-morel"/>
  </Profile>
</Content>
