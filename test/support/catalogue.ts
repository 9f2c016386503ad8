// A shop's list of mobs, each with a model, an animation and an effect.
import { animationOf, modelOf } from './models';
import { resourceOf } from './references';

export const SHOP_TYPE = `extension = "shop"
export = { type = ":struct" fields = { mobs = { type = ":array" value = "#mob" editor = { titleField = "name" } } } }
types = {
  mob = { type = ":struct" fields = {
    name = ":string"
    pose = "#animation"
    model = { type = ":resource" extension = "bbmodel" }
    more = { type = ":array" value = "#animation" }
    effect = { type = ":resource" extension = "particle.json" }
  } }
  animation = { type = ":string" editor = { control = "Animation" of = "model" } }
}`;

export const modelWith = (...names) => JSON.stringify(modelOf({ animations: names.map((name) => animationOf(name)) }));

export const mobOf = (model, fields) => `{ model = ${resourceOf(model)} ${fields} }`;
export const shopOf = (...mobs) => `mobs = [\n${mobs.join('\n')}\n]`;
