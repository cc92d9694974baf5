<?xml version="1.0" encoding="UTF-8"?>
<!-- The Drowned Archive: floors 6 to 10, one profile each. Items are dealt by their own rarity and floors, so
     none is listed here. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Profile id="floor-6" floor="6" name="The Drowned Archive" tileset="archive" width="31" height="21">
    <Lore>Every book ever lost is here, and most of them are damp.</Lore>
    <Layout style="rooms"/>
    <Monsters count="5-7">
      <Spawn id="bookworm" weight="3"/>
      <Spawn id="paper-wasp" weight="3"/>
      <Spawn id="ink-squid" weight="2"/>
      <Spawn id="cellar-spider" weight="2"/>
      <Spawn id="bottle-imp" weight="2"/>
    </Monsters>
    <Pickups count="3">
      <Spawn id="small-potion"/>
      <Spawn id="cheese-wheel" weight="2"/>
      <Spawn id="fire-brandy"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="loose-change"/><Spawn id="gold-sack" weight="3"/></Treasures>
    <Chests count="1"><Spawn id="crate" weight="2"/><Spawn id="medicine-chest"/></Chests>
    <Items count="1"/>
    <Rarities common="50" uncommon="31" rare="14" legendary="4"/>
    <Shop common="35" uncommon="50" rare="70" legendary="105"/>
  </Profile>

  <Profile id="floor-7" floor="7" name="The Drowned Archive" tileset="archive" width="31" height="21">
    <Layout style="rooms"/>
    <Monsters count="6-8">
      <Spawn id="bookworm" weight="3"/>
      <Spawn id="paper-wasp" weight="3"/>
      <Spawn id="ink-squid" weight="2"/>
      <Spawn id="drowned-scribe"/>
    </Monsters>
    <Pickups count="3">
      <Spawn id="small-potion"/>
      <Spawn id="cheese-wheel" weight="2"/>
      <Spawn id="fire-brandy"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="loose-change"/><Spawn id="gold-sack" weight="3"/></Treasures>
    <Chests count="1"><Spawn id="crate" weight="2"/><Spawn id="medicine-chest"/></Chests>
    <Items count="2"/>
    <Rarities common="49" uncommon="31" rare="14" legendary="4"/>
  </Profile>

  <Profile id="floor-8" floor="8" name="The Drowned Archive" tileset="archive" width="32" height="21">
    <Layout style="caves"/>
    <Monsters count="6-8">
      <Spawn id="bookworm" weight="2"/>
      <Spawn id="paper-wasp" weight="2"/>
      <Spawn id="ink-squid" weight="3"/>
      <Spawn id="drowned-scribe" weight="2"/>
      <Spawn id="index-crab" weight="2"/>
    </Monsters>
    <Pickups count="3">
      <Spawn id="small-potion"/>
      <Spawn id="cheese-wheel" weight="2"/>
      <Spawn id="fire-brandy"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="loose-change"/><Spawn id="gold-sack" weight="3"/></Treasures>
    <Chests count="1"><Spawn id="crate" weight="2"/><Spawn id="medicine-chest"/></Chests>
    <Items count="2"/>
    <Rarities common="48" uncommon="31" rare="15" legendary="4"/>
  </Profile>

  <Profile id="floor-9" floor="9" name="The Drowned Archive" tileset="archive" width="32" height="21">
    <Layout style="rooms"/>
    <Monsters count="7-9">
      <Spawn id="bookworm"/>
      <Spawn id="paper-wasp"/>
      <Spawn id="ink-squid" weight="2"/>
      <Spawn id="drowned-scribe" weight="2"/>
      <Spawn id="index-crab" weight="2"/>
      <Spawn id="snapping-tome" weight="2"/>
    </Monsters>
    <Pickups count="3">
      <Spawn id="small-potion"/>
      <Spawn id="cheese-wheel" weight="2"/>
      <Spawn id="fire-brandy"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="loose-change"/><Spawn id="gold-sack" weight="3"/></Treasures>
    <Chests count="1"><Spawn id="crate" weight="2"/><Spawn id="medicine-chest"/></Chests>
    <Items count="1"/>
    <Rarities common="47" uncommon="31" rare="15" legendary="5"/>
    <Shop common="40" uncommon="55" rare="80" legendary="120"/>
  </Profile>

  <Profile id="floor-10" floor="10" name="The Drowned Archive" tileset="archive" width="33" height="22">
    <Lore>A sign asks for silence. The stains suggest that it asks once.</Lore>
    <Layout style="rooms"/>
    <Monsters count="4-6">
      <Spawn id="bookworm"/>
      <Spawn id="paper-wasp"/>
      <Spawn id="ink-squid"/>
      <Spawn id="drowned-scribe"/>
      <Spawn id="index-crab"/>
      <Spawn id="snapping-tome"/>
    </Monsters>
    <Pickups count="3">
      <Spawn id="small-potion"/>
      <Spawn id="cheese-wheel" weight="2"/>
      <Spawn id="fire-brandy"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="loose-change"/><Spawn id="gold-sack" weight="3"/></Treasures>
    <Chests count="1"><Spawn id="crate" weight="2"/><Spawn id="medicine-chest"/></Chests>
    <Chests count="1"><Spawn id="reliquary"/></Chests>
    <Items count="1"/>
    <Rarities common="46" uncommon="31" rare="16" legendary="5"/>
    <Boss id="head-librarian"/>
  </Profile>
</Content>
