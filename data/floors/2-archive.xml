<?xml version="1.0" encoding="UTF-8"?>
<!-- The Drowned Archive: floors 6 to 10, one profile each. Items are dealt by their own rarity and floors, so
     none is listed here. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Profile id="floor-6" floor="6" name="The Drowned Archive" tileset="archive" width="31" height="21">
    <Lore>Every book ever lost is here, and most of them are damp.</Lore>
    <Layout style="halls" pillars="shelf"/>
    <Loops/>
    <Patches terrain="shallows" count="3-4" size="10-18"/>
    <Prefabs tag="scenery"/>
    <Monsters count="5-7">
      <Spawn id="bookworm" weight="3"/>
      <Spawn id="paper-wasp" weight="3"/>
      <Spawn id="ink-squid" weight="2"/>
      <Spawn id="bottle-imp"/>
    </Monsters>
    <Pickups count="2-3">
      <Spawn id="small-potion"/>
      <Spawn id="cheese-wheel" weight="2"/>
      <Spawn id="fire-brandy"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="loose-change"/><Spawn id="gold-sack" weight="3"/></Treasures>
    <Chests count="1"><Spawn id="crate" weight="2"/><Spawn id="medicine-chest"/></Chests>
    <Items count="1"/>
    <Consumables count="1"/>
    <Rarities common="50" uncommon="31" rare="14" legendary="4"/>
    <Shop tag="shop" common="35" uncommon="50" rare="70" legendary="105"/>
  </Profile>

  <Profile id="floor-7" floor="7" name="The Drowned Archive" tileset="archive" width="31" height="21">
    <Layout style="halls" pillars="shelf"/>
    <Patches terrain="deep-water" count="2" size="5-9" shore="shallows" bridge="shallows"/>
    <Loops/>
    <Patches terrain="loose-pages" count="2" size="4-8"/>
    <Patches terrain="shallows" count="1" size="8-12"/>
    <Prefabs tag="vault"/>
    <Prefabs tag="shrine"/>
    <Monsters count="4-6">
      <Spawn id="bookworm" weight="3"/>
      <Spawn id="paper-wasp" weight="2"/>
      <Spawn id="ink-squid" weight="2"/>
      <Spawn id="reference-eel"/>
    </Monsters>
    <Monsters count="1"><Spawn id="drowned-scribe"/></Monsters>
    <Monsters count="1" aside="true"><Spawn id="lost-scholar"/></Monsters>
    <Monsters count="1"><Spawn id="overdue-borrower"/></Monsters>
    <Pickups count="2-3">
      <Spawn id="small-potion"/>
      <Spawn id="cheese-wheel" weight="2"/>
      <Spawn id="fire-brandy"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="loose-change"/><Spawn id="gold-sack" weight="3"/></Treasures>
    <Chests count="1"><Spawn id="crate" weight="2"/><Spawn id="medicine-chest"/></Chests>
    <Items count="2"/>
    <Consumables count="1"/>
    <Rarities common="49" uncommon="31" rare="14" legendary="4"/>
  </Profile>

  <Profile id="floor-8" floor="8" name="The Drowned Archive" tileset="archive" width="32" height="21">
    <Layout style="halls" pillars="shelf"/>
    <River terrain="deep-water" width="2" shore="shallows" bridge="bridge"/>
    <Loops bridge="bridge"/>
    <Patches terrain="loose-pages" count="2" size="4-8"/>
    <Prefabs tag="prize"/>
    <Prefabs tag="scenery"/>
    <Monsters count="2-3">
      <Spawn id="bookworm" weight="2"/>
      <Spawn id="ink-squid" weight="2"/>
      <Spawn id="reference-eel" weight="2"/>
      <Spawn id="index-crab" weight="3"/>
    </Monsters>
    <Monsters count="3" pack="3"><Spawn id="silt-priest" leads="true"/><Spawn id="drowned-scribe"/></Monsters>
    <Pickups count="2-3">
      <Spawn id="small-potion"/>
      <Spawn id="cheese-wheel" weight="2"/>
      <Spawn id="fire-brandy"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="loose-change"/><Spawn id="gold-sack" weight="3"/></Treasures>
    <Chests count="1"><Spawn id="crate" weight="2"/><Spawn id="medicine-chest"/></Chests>
    <Items count="2"/>
    <Consumables count="1"/>
    <Rarities common="48" uncommon="31" rare="15" legendary="4"/>
  </Profile>

  <Profile id="floor-9" floor="9" name="The Drowned Archive" tileset="archive" width="32" height="21">
    <Layout style="prefabs"/>
    <River terrain="shallows" width="2"/>
    <Loops/>
    <Scatter terrain="shelf" count="10-14" at="walls"/>
    <Patches terrain="loose-pages" count="2" size="4-8"/>
    <Scatter terrain="rune" count="3"/>
    <Prefabs tag="shrine"/>
    <Monsters count="4-5">
      <Spawn id="bookworm"/>
      <Spawn id="ink-squid"/>
      <Spawn id="drowned-scribe" weight="2"/>
      <Spawn id="index-crab" weight="2"/>
      <Spawn id="reference-eel"/>
      <Spawn id="erratum" weight="3"/>
    </Monsters>
    <Monsters count="2" pack="2" aside="true">
      <Spawn id="wasp-nest" leads="true"/>
      <Spawn id="paper-wasp"/>
    </Monsters>
    <Monsters count="1-2" pack="1" aside="true"><Spawn id="snapping-tome"/></Monsters>
    <Pickups count="2-3">
      <Spawn id="small-potion"/>
      <Spawn id="cheese-wheel" weight="2"/>
      <Spawn id="fire-brandy"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="loose-change"/><Spawn id="gold-sack" weight="3"/></Treasures>
    <Chests count="1"><Spawn id="crate" weight="2"/><Spawn id="medicine-chest"/></Chests>
    <Items count="1"/>
    <Consumables count="1"/>
    <Rarities common="47" uncommon="31" rare="15" legendary="5"/>
    <Shop tag="shop" common="45" uncommon="65" rare="90" legendary="135"/>
  </Profile>

  <Profile id="floor-10" floor="10" name="The Drowned Archive" tileset="archive" width="33" height="22">
    <Lore>A sign asks for silence. The stains suggest that it asks once.</Lore>
    <Layout style="halls" pillars="shelf"/>
    <Loops/>
    <Patches terrain="shallows" count="3-4" size="10-18"/>
    <Patches terrain="loose-pages" count="2" size="4-8"/>
    <Scatter terrain="rune" count="2"/>
    <Prefabs tag="shrine" count="0-1"/>
    <Monsters count="3-4">
      <Spawn id="bookworm"/>
      <Spawn id="drowned-scribe"/>
      <Spawn id="index-crab"/>
      <Spawn id="erratum"/>
      <Spawn id="silt-priest"/>
    </Monsters>
    <Monsters count="1"><Spawn id="shushing-ghost"/></Monsters>
    <Monsters count="1" aside="true"><Spawn id="snapping-tome"/></Monsters>
    <Pickups count="2-3">
      <Spawn id="small-potion"/>
      <Spawn id="cheese-wheel" weight="2"/>
      <Spawn id="fire-brandy"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="loose-change"/><Spawn id="gold-sack" weight="3"/></Treasures>
    <Chests count="1"><Spawn id="crate" weight="2"/><Spawn id="medicine-chest"/></Chests>
    <Chests count="1"><Spawn id="reliquary"/></Chests>
    <Items count="2"/>
    <Consumables count="1"/>
    <Rarities common="46" uncommon="31" rare="16" legendary="5"/>
    <Boss id="head-librarian" arena="great-reading-room"/>
  </Profile>
</Content>
