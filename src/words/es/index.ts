import * as announcements from './announcements';
import * as bar from './bar';
import * as boards from './boards';
import * as camera from './camera';
import * as commentary from './commentary';
import * as cost from './cost';
import * as hardware from './hardware';
import * as host from './host';
import * as houseRules from './house-rules';
import * as nights from './nights';
import * as party from './party';
import * as phone from './phone';
import * as refusals from './refusals';
import * as rulesFile from './rules-file';
import * as rules from './rules';
import * as settings from './settings';
import * as shipped from './shipped';
import * as tv from './tv';

export default {
  locale: 'es',
  ...announcements,
  ...bar,
  ...boards,
  ...camera,
  ...commentary,
  ...cost,
  ...hardware,
  ...host,
  ...houseRules,
  ...nights,
  ...party,
  ...phone,
  ...refusals,
  ...rulesFile,
  ...rules,
  ...settings,
  ...shipped,
  ...tv,
} as const;
