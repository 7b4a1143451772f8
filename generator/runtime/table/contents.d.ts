/** What an overlay shows. */
export interface Contents {
  /** The overlay's CSS class. */
  name: string;
  /** Its name for a screen reader. */
  label: string;
  children: HTMLElement[];
  /** The buttons that the arrow keys step through. */
  choices: HTMLElement[];
  closeButton: HTMLElement;
  /** Which of `choices` gets the focus. */
  focusIndex: number;
  /** Places the children. It is called on opening, and whenever the table is resized. */
  arrange: () => void;
  /** Called after a tap beside the buttons has closed the overlay. */
  onTapOutside?: (click: MouseEvent) => void;
}
