export { Faces } from '../../dice/Faces';
export { DicePad } from '../inputs/DicePad';
export { FacesControl } from '../inputs/FacesControl';
export { ListControl } from '../inputs/ListControl';
