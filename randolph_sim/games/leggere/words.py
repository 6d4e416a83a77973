"""Our words for the six boxes, the shorter ones first. The originals are lost."""

from __future__ import annotations

from typing import Final

LANGUAGES: Final = ["English", "Italian"]
WORDS: Final = 20

# English, Italian, and OpenMoji's name for the picture where that is not the English word.
_LISTS: Final = {
    "farm": """cow,mucca; pig,maiale; dog,cane; cat,gatto; egg,uovo; hen,gallina,chicken; duck,anatra; goat,capra;
        apple,mela,red apple; pear,pera; milk,latte,glass of milk; mouse,topo; horse,cavallo; sheep,pecora,ewe;
        corn,mais,ear of corn; grapes,uva; carrot,carota; rabbit,coniglio; cheese,formaggio,cheese wedge;
        tractor,trattore""",
    "town": """bus,autobus; car,auto,automobile; taxi,taxi; tram,tram,tram car; bike,bici,bicycle; house,casa;
        train,treno,locomotive; road,strada,motorway; shop,negozio,convenience store;
        van,furgone,delivery truck; school,scuola; church,chiesa; slide,scivolo,playground slide;
        circus,circo,circus tent; castle,castello; bridge,ponte,bridge at night; factory,fabbrica; fountain,fontana;
        hospital,ospedale; ambulance,ambulanza""",
    "body": """eye,occhio; nose,naso; hand,mano,hand with fingers splayed; foot,piede; leg,gamba; ear,orecchio;
        bone,osso; tooth,dente; mouth,bocca; arm,braccio,flexed biceps; fist,pugno,oncoming fist;
        finger,dito,index pointing up; heart,cuore,anatomical heart; thumb,pollice,thumbs up;
        hair,capelli,woman: red hair; beard,barba,man: beard; tongue,lingua; blood,sangue,drop of blood;
        brain,cervello; lungs,polmoni""",
    "nature": """sun,sole; moon,luna,crescent moon; bee,ape,honeybee; fox,volpe; owl,gufo; frog,rana; bear,orso;
        tree,albero,deciduous tree; leaf,foglia,maple leaf; nest,nido,nest with eggs; star,stella; fire,fuoco;
        cloud,nuvola; flower,fiore,tulip; snail,lumaca; hedgehog,riccio; mushroom,fungo; mountain,montagna;
        butterfly,farfalla; rainbow,arcobaleno""",
    "sea": """fish,pesce; ship,nave,passenger ship; wave,onda,water wave; seal,foca; boat,barca,sailboat; crab,granchio;
        shark,squalo; whale,balena,spouting whale; island,isola; palm,palma,palm tree; canoe,canoa;
        anchor,ancora; coral,corallo; octopus,polpo; dolphin,delfino; shell,conchiglia,spiral shell; shrimp,gambero;
        turtle,tartaruga; penguin,pinguino; jellyfish,medusa""",
    "home": """bed,letto; door,porta; key,chiave; cup,tazza,hot beverage; book,libro,open book; chair,sedia;
        bath,vasca; sofa,divano,couch and lamp; soap,sapone; broom,scopa; radio,radio;
        clock,sveglia,alarm clock; spoon,cucchiaio; basket,cesto; shower,doccia; candle,candela; bucket,secchio;
        window,finestra; mirror,specchio; phone,telefono,telephone""",
}


class Word:
    def __init__(self, entry: str) -> None:
        parts = entry.strip().split(",")
        self.spellings = dict(zip(LANGUAGES, parts, strict=False))
        self.picture = parts[2] if len(parts) > 2 else parts[0]


THEMES: Final = {theme: [Word(entry) for entry in entries.split(";")] for theme, entries in _LISTS.items()}
