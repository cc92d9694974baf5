<?xml version="1.0" encoding="UTF-8"?>
<!-- The Frozen Ossuary: floors 21 to 25, one profile each. Items are dealt by their own rarity and floors, so
     none is listed here. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Profile id="floor-21" floor="21" name="The Frozen Ossuary" tileset="ossuary" width="39" height="25">
    <Lore>The dead are stacked by size, and kept very fresh.</Lore>
    <Layout style="prefabs"/>
    <Loops/>
    <Doors terrain="door" share="40%"/>
    <Patches terrain="ice" count="3-4" size="12-22"/>
    <Patches terrain="bones" count="3" size="3-6"/>
    <Scatter terrain="sarcophagus" count="5-7" at="walls"/>
    <Prefabs tag="scenery"/>
    <Monsters count="6-8">
      <Spawn id="rime-skeleton" weight="3"/>
      <Spawn id="icicle-bat" weight="3"/>
      <Spawn id="crypt-ghoul" weight="2"/>
    </Monsters>
    <Pickups count="2-3">
      <Spawn id="large-potion" weight="3"/>
      <Spawn id="elixir"/>
      <Spawn id="fire-brandy"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gemstone" weight="3"/><Spawn id="gold-idol"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="1"/>
    <Consumables count="1"/>
    <Rarities common="35" uncommon="33" rare="21" legendary="9"/>
    <Shop tag="shop" common="125" uncommon="175" rare="250" legendary="375"/>
  </Profile>

  <Profile id="floor-22" floor="22" name="The Frozen Ossuary" tileset="ossuary" width="40" height="26">
    <Layout style="caves"/>
    <River terrain="chasm" width="2" shore="ice" bridge="bridge"/>
    <Loops bridge="bridge"/>
    <Patches terrain="ice" count="3-4" size="12-22"/>
    <Patches terrain="bones" count="3" size="3-6"/>
    <Scatter terrain="sarcophagus" count="6-8" at="walls"/>
    <Prefabs tag="guarded"/>
    <Prefabs tag="shrine"/>
    <Monsters count="5-7">
      <Spawn id="rime-skeleton" weight="3"/>
      <Spawn id="icicle-bat" weight="2"/>
      <Spawn id="crypt-ghoul" weight="2"/>
      <Spawn id="frost-wraith" weight="2"/>
      <Spawn id="bone-archer" weight="2"/>
    </Monsters>
    <Monsters count="1" aside="true"><Spawn id="rescue-hound"/></Monsters>
    <Pickups count="2-3">
      <Spawn id="large-potion" weight="3"/>
      <Spawn id="elixir"/>
      <Spawn id="fire-brandy"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gemstone" weight="3"/><Spawn id="gold-idol"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="2"/>
    <Consumables count="1"/>
    <Rarities common="34" uncommon="33" rare="22" legendary="9"/>
  </Profile>

  <Profile id="floor-23" floor="23" name="The Frozen Ossuary" tileset="ossuary" width="40" height="26">
    <Layout style="prefabs"/>
    <Loops/>
    <Doors terrain="door" share="60%"/>
    <Patches terrain="ice" count="3-4" size="12-22"/>
    <Patches terrain="bones" count="3" size="3-6"/>
    <Scatter terrain="spikes" count="6-8"/>
    <Scatter terrain="sarcophagus" count="4-6" at="walls"/>
    <Prefabs tag="vault"/>
    <Prefabs tag="ambush" count="0-1"/>
    <Monsters count="4-6">
      <Spawn id="rime-skeleton" weight="2"/>
      <Spawn id="icicle-bat" weight="2"/>
      <Spawn id="crypt-ghoul" weight="2"/>
      <Spawn id="frost-wraith" weight="2"/>
      <Spawn id="bone-archer"/>
      <Spawn id="barrow-knight" weight="3"/>
    </Monsters>
    <Monsters count="1-2" pack="2"><Spawn id="grave-robber"/></Monsters>
    <Monsters count="1" aside="true"><Spawn id="funeral-bell"/></Monsters>
    <Pickups count="2-3">
      <Spawn id="large-potion" weight="3"/>
      <Spawn id="elixir"/>
      <Spawn id="fire-brandy"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gemstone" weight="3"/><Spawn id="gold-idol"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="2"/>
    <Consumables count="1"/>
    <Rarities common="33" uncommon="33" rare="22" legendary="9"/>
  </Profile>

  <Profile id="floor-24" floor="24" name="The Frozen Ossuary" tileset="ossuary" width="41" height="26">
    <Layout style="halls" pillars="sarcophagus"/>
    <Patches terrain="chasm" count="3" size="8-14" shore="ice" bridge="bridge"/>
    <Loops bridge="bridge"/>
    <Patches terrain="ice" count="3-4" size="12-22"/>
    <Patches terrain="bones" count="3" size="3-6"/>
    <Prefabs tag="shrine"/>
    <Monsters count="4-6">
      <Spawn id="icicle-bat"/>
      <Spawn id="crypt-ghoul" weight="2"/>
      <Spawn id="frost-wraith" weight="2"/>
      <Spawn id="bone-archer" weight="2"/>
      <Spawn id="hired-mourner" weight="2"/>
    </Monsters>
    <Monsters count="3" pack="3"><Spawn id="chilblain-abbot" leads="true"/><Spawn id="barrow-knight"/></Monsters>
    <Monsters count="1" aside="true"><Spawn id="bone-mammoth"/></Monsters>
    <Pickups count="2-3">
      <Spawn id="large-potion" weight="3"/>
      <Spawn id="elixir"/>
      <Spawn id="fire-brandy"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gemstone" weight="3"/><Spawn id="gold-idol"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="1"/>
    <Consumables count="1"/>
    <Rarities common="32" uncommon="34" rare="23" legendary="10"/>
    <Shop tag="shop" common="150" uncommon="210" rare="300" legendary="450"/>
  </Profile>

  <Profile id="floor-25" floor="25" name="The Frozen Ossuary" tileset="ossuary" width="41" height="26">
    <Lore>It is colder here, in a way that feels personal.</Lore>
    <Layout style="prefabs"/>
    <Loops/>
    <Doors terrain="door" share="40%"/>
    <Patches terrain="ice" count="3-4" size="12-22"/>
    <Patches terrain="bones" count="3" size="3-6"/>
    <Scatter terrain="spikes" count="3-4"/>
    <Prefabs tag="shrine" count="0-1"/>
    <Monsters count="3-4">
      <Spawn id="icicle-bat"/>
      <Spawn id="crypt-ghoul"/>
      <Spawn id="frost-wraith"/>
      <Spawn id="barrow-knight"/>
      <Spawn id="bone-archer"/>
      <Spawn id="hired-mourner"/>
    </Monsters>
    <Monsters count="3" pack="3"><Spawn id="sexton" leads="true"/><Spawn id="rime-skeleton"/></Monsters>
    <Pickups count="2-3">
      <Spawn id="large-potion" weight="3"/>
      <Spawn id="elixir"/>
      <Spawn id="fire-brandy"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gemstone" weight="3"/><Spawn id="gold-idol"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Chests count="1"><Spawn id="reliquary"/></Chests>
    <Items count="2"/>
    <Consumables count="1"/>
    <Rarities common="31" uncommon="34" rare="23" legendary="10"/>
    <Boss id="winter-lich" arena="winter-throne"/>
  </Profile>
</Content>
