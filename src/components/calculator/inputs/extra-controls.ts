export { Faces } from '../../dice/Faces';
export { DicePad } from './DicePad';
export { FacesControl } from './FacesControl';
export { ListControl } from './ListControl';
