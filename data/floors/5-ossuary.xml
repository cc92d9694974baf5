<?xml version="1.0" encoding="UTF-8"?>
<!-- The Frozen Ossuary: floors 21 to 25, one profile each. Items are dealt by their own rarity and floors, so
     none is listed here. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Profile id="floor-21" floor="21" name="The Frozen Ossuary" tileset="ossuary" width="39" height="25">
    <Lore>The dead are stacked by size, and kept very fresh.</Lore>
    <Layout style="rooms"/>
    <Monsters count="6-8">
      <Spawn id="rime-skeleton" weight="3"/>
      <Spawn id="icicle-bat" weight="3"/>
      <Spawn id="crypt-ghoul" weight="2"/>
      <Spawn id="goblin-foreman" weight="2"/>
      <Spawn id="walking-boiler" weight="2"/>
    </Monsters>
    <Pickups count="3-4">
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
    <Rarities common="35" uncommon="33" rare="21" legendary="9"/>
    <Shop common="100" uncommon="140" rare="200" legendary="300"/>
  </Profile>

  <Profile id="floor-22" floor="22" name="The Frozen Ossuary" tileset="ossuary" width="40" height="26">
    <Layout style="caves"/>
    <Monsters count="7-9">
      <Spawn id="rime-skeleton" weight="3"/>
      <Spawn id="icicle-bat" weight="3"/>
      <Spawn id="crypt-ghoul" weight="2"/>
      <Spawn id="frost-wraith"/>
    </Monsters>
    <Pickups count="3-4">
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
    <Rarities common="34" uncommon="33" rare="22" legendary="9"/>
  </Profile>

  <Profile id="floor-23" floor="23" name="The Frozen Ossuary" tileset="ossuary" width="40" height="26">
    <Layout style="rooms"/>
    <Monsters count="7-9">
      <Spawn id="rime-skeleton" weight="2"/>
      <Spawn id="icicle-bat" weight="2"/>
      <Spawn id="crypt-ghoul" weight="3"/>
      <Spawn id="frost-wraith" weight="2"/>
      <Spawn id="barrow-knight" weight="2"/>
    </Monsters>
    <Pickups count="3-4">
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
    <Rarities common="33" uncommon="33" rare="22" legendary="9"/>
  </Profile>

  <Profile id="floor-24" floor="24" name="The Frozen Ossuary" tileset="ossuary" width="41" height="26">
    <Layout style="caves"/>
    <Monsters count="8-10">
      <Spawn id="rime-skeleton"/>
      <Spawn id="icicle-bat"/>
      <Spawn id="crypt-ghoul" weight="2"/>
      <Spawn id="frost-wraith" weight="2"/>
      <Spawn id="barrow-knight" weight="2"/>
      <Spawn id="bone-mammoth" weight="2"/>
    </Monsters>
    <Pickups count="3-4">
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
    <Rarities common="32" uncommon="34" rare="23" legendary="10"/>
    <Shop common="105" uncommon="145" rare="210" legendary="315"/>
  </Profile>

  <Profile id="floor-25" floor="25" name="The Frozen Ossuary" tileset="ossuary" width="41" height="26">
    <Lore>It is colder here, in a way that feels personal.</Lore>
    <Layout style="rooms"/>
    <Monsters count="5-7">
      <Spawn id="rime-skeleton"/>
      <Spawn id="icicle-bat"/>
      <Spawn id="crypt-ghoul"/>
      <Spawn id="frost-wraith"/>
      <Spawn id="barrow-knight"/>
      <Spawn id="bone-mammoth"/>
    </Monsters>
    <Pickups count="3-4">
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
    <Items count="1"/>
    <Rarities common="31" uncommon="34" rare="23" legendary="10"/>
    <Boss id="winter-lich"/>
  </Profile>
</Content>
