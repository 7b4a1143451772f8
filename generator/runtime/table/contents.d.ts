/** What an overlay shows. */
export interface Contents {
  /** The layer's class. */
  name: string;
  label: string;
  children: HTMLElement[];
  /** The buttons that the arrow keys step through. */
  choices: HTMLElement[];
  closer: HTMLElement;
  /** The choice that gets the focus. */
  first: number;
  /** Called once the layer is in the table, and when that is resized. */
  arrange: () => void;
  /** For a tap beside the buttons, which also closes. */
  onMiss?: (click: MouseEvent) => void;
}
