<?xml version="1.0" encoding="UTF-8"?>
<!-- The Cellar: floors 1 to 5, one profile each. Items are dealt by their own rarity and floors, so none is
     listed here. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Profile id="floor-1" floor="1" name="The Cellar" tileset="cellar" width="28" height="19">
    <Lore>The pipe that you came to fix goes down a good deal farther than the plans say.</Lore>
    <Layout style="rooms"/>
    <Loops/>
    <Doors terrain="door" share="80%"/>
    <Scatter terrain="barrel" count="5-8" at="walls"/>
    <Prefabs tag="scenery"/>
    <Monsters count="4-6"><Spawn id="rat" weight="3"/><Spawn id="bat" weight="2"/></Monsters>
    <Pickups count="2-3"><Spawn id="small-potion" weight="4"/><Spawn id="cheese-wheel"/></Pickups>
    <Treasures count="1-2"><Spawn id="loose-change" weight="2"/><Spawn id="gold-sack" weight="2"/></Treasures>
    <Chests count="1"><Spawn id="crate" weight="2"/><Spawn id="medicine-chest"/></Chests>
    <Items count="3"/>
    <Consumables count="1"/>
    <Rarities common="55" uncommon="30" rare="11" legendary="2"/>
  </Profile>

  <Profile id="floor-2" floor="2" name="The Cellar" tileset="cellar" width="29" height="19">
    <Layout style="rooms"/>
    <Loops/>
    <Doors terrain="door" share="80%"/>
    <Scatter terrain="barrel" count="5-8" at="walls"/>
    <Scatter terrain="web" count="3-4" at="walls"/>
    <Prefabs tag="vault"/>
    <Prefabs tag="scenery" count="0-1"/>
    <Monsters count="4-5">
      <Spawn id="rat" weight="3"/>
      <Spawn id="bat" weight="2"/>
      <Spawn id="drunk-goblin"/>
    </Monsters>
    <Monsters count="1"><Spawn id="cellar-spider"/></Monsters>
    <Monsters count="1" aside="true"><Spawn id="cellar-cat"/></Monsters>
    <Pickups count="2-3"><Spawn id="small-potion" weight="4"/><Spawn id="cheese-wheel"/></Pickups>
    <Treasures count="1-2"><Spawn id="loose-change" weight="2"/><Spawn id="gold-sack" weight="2"/></Treasures>
    <Chests count="1"><Spawn id="crate" weight="2"/><Spawn id="medicine-chest"/></Chests>
    <Items count="2"/>
    <Consumables count="1"/>
    <Rarities common="54" uncommon="30" rare="12" legendary="2"/>
  </Profile>

  <Profile id="floor-3" floor="3" name="The Cellar" tileset="cellar" width="29" height="20">
    <Layout style="prefabs"/>
    <Loops/>
    <Doors terrain="door" share="70%"/>
    <Scatter terrain="barrel" count="5-8" at="walls"/>
    <Patches terrain="oil" count="2" size="4-7"/>
    <Prefabs tag="shrine"/>
    <Monsters count="3-4">
      <Spawn id="rat" weight="2"/>
      <Spawn id="bat" weight="2"/>
      <Spawn id="cellar-spider" weight="2"/>
      <Spawn id="drunk-goblin" weight="2"/>
      <Spawn id="bottle-imp"/>
    </Monsters>
    <Monsters count="1"><Spawn id="goblin-slinger"/></Monsters>
    <Monsters count="1"><Spawn id="pantry-raccoon"/></Monsters>
    <Monsters count="1-2" pack="1" aside="true"><Spawn id="powder-keg"/></Monsters>
    <Pickups count="2-3"><Spawn id="small-potion" weight="4"/><Spawn id="cheese-wheel"/></Pickups>
    <Treasures count="1-2"><Spawn id="loose-change" weight="2"/><Spawn id="gold-sack" weight="2"/></Treasures>
    <Chests count="1"><Spawn id="crate" weight="2"/><Spawn id="medicine-chest"/></Chests>
    <Items count="2"/>
    <Consumables count="1"/>
    <Rarities common="53" uncommon="30" rare="12" legendary="3"/>
    <Shop tag="shop" common="30" uncommon="40" rare="60" legendary="90"/>
  </Profile>

  <Profile id="floor-4" floor="4" name="The Cellar" tileset="cellar" width="30" height="20">
    <Layout style="rooms"/>
    <Loops/>
    <Doors terrain="door" share="60%"/>
    <Scatter terrain="barrel" count="5-8" at="walls"/>
    <Patches terrain="rubble" count="2" size="4-7"/>
    <Scatter terrain="snare" count="3-4"/>
    <Prefabs tag="prize"/>
    <Prefabs tag="scenery" count="0-1"/>
    <Monsters count="2-3">
      <Spawn id="bat"/>
      <Spawn id="cellar-spider" weight="2"/>
      <Spawn id="bottle-imp" weight="2"/>
      <Spawn id="goblin-slinger"/>
      <Spawn id="pickled-slime" weight="3"/>
    </Monsters>
    <Monsters count="3" pack="3"><Spawn id="goblin-alewife" leads="true"/><Spawn id="drunk-goblin"/></Monsters>
    <Monsters count="1" aside="true"><Spawn id="tapster-ogre"/></Monsters>
    <Monsters count="1" aside="true"><Spawn id="powder-keg"/></Monsters>
    <Pickups count="2-3"><Spawn id="small-potion" weight="4"/><Spawn id="cheese-wheel"/></Pickups>
    <Treasures count="1-2"><Spawn id="loose-change" weight="2"/><Spawn id="gold-sack" weight="2"/></Treasures>
    <Chests count="1"><Spawn id="crate" weight="2"/><Spawn id="medicine-chest"/></Chests>
    <Items count="2"/>
    <Consumables count="1"/>
    <Rarities common="52" uncommon="30" rare="13" legendary="3"/>
  </Profile>

  <Profile id="floor-5" floor="5" name="The Cellar" tileset="cellar" width="30" height="20">
    <Lore>Something ahead is squeaking in committee.</Lore>
    <Layout style="rooms"/>
    <Loops/>
    <Doors terrain="door" share="80%"/>
    <Scatter terrain="barrel" count="5-8" at="walls"/>
    <Scatter terrain="web" count="2-3" at="walls"/>
    <Prefabs tag="shrine" count="0-1"/>
    <Monsters count="1-2">
      <Spawn id="bat"/>
      <Spawn id="cellar-spider"/>
      <Spawn id="drunk-goblin"/>
      <Spawn id="goblin-slinger"/>
      <Spawn id="bottle-imp"/>
      <Spawn id="pickled-slime"/>
    </Monsters>
    <Monsters count="3" pack="3"><Spawn id="rat-piper" leads="true"/><Spawn id="rat"/></Monsters>
    <Pickups count="2-3"><Spawn id="small-potion" weight="4"/><Spawn id="cheese-wheel"/></Pickups>
    <Treasures count="1-2"><Spawn id="loose-change" weight="2"/><Spawn id="gold-sack" weight="2"/></Treasures>
    <Chests count="1"><Spawn id="crate" weight="2"/><Spawn id="medicine-chest"/></Chests>
    <Chests count="1"><Spawn id="reliquary"/></Chests>
    <Items count="2"/>
    <Consumables count="1"/>
    <Rarities common="51" uncommon="30" rare="13" legendary="3"/>
    <Boss id="rat-king" arena="rat-court"/>
  </Profile>
</Content>
