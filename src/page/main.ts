import { FullScreenView } from './full-screen';
import { Link } from './link';
import { PlainView } from './plain';

const View = new URLSearchParams(location.search).has('plain') ? PlainView : FullScreenView;
new Link((sender) => new View(sender)).start();
